package server_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func storeParcel(t *testing.T, n *servertest.Node, contents string, headers ...string) answer {
	t.Helper()
	return ask(t, n, "POST", "/api/parcels", strings.NewReader(contents), headers...)
}

func openParcel(t *testing.T, n *servertest.Node, key string) answer {
	t.Helper()
	return ask(t, n, "POST", "/api/parcels/open", strings.NewReader(key))
}

func TestAParcelOpensOnAnyNodeForAnHourAndOnlyWithItsKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		redis, options := servertest.NewRedis(t), servertest.Options{InMemory: true}
		first, second := servertest.Start(t, redis.Open(), options), servertest.Start(t, redis.Open(), options)
		const contents = "Ana's streak \xff"
		key := decoded[wire.Parcel](t, storeParcel(t, first, contents), http.StatusOK).Key
		if stored := redis.Dump(); !strings.Contains(stored, "PARCEL") || strings.Contains(stored, "streak") || strings.Contains(stored, key) {
			t.Errorf("the store must have the parcel, but neither its key nor its contents:\n%s", stored)
		}
		for _, wrong := range []string{"", key[1:], key + "A"} {
			decoded[wire.Notice](t, openParcel(t, second, wrong), http.StatusNotFound)
		}

		time.Sleep(59 * time.Minute)
		if got := openParcel(t, second, key); got.body != contents || got.header.Get("Cache-Control") != "no-store" {
			t.Errorf("got %d %v %q", got.status, got.header, got.body)
		}
		time.Sleep(2 * time.Minute)
		if got := decoded[wire.Notice](t, openParcel(t, second, key), http.StatusNotFound); got.Code != "parcel_gone" {
			t.Errorf("after an hour: got %+v", got)
		}
	})
}

func TestAParcelIsNoRoomButTheOperatorCanCloseIt(t *testing.T) {
	redis := servertest.NewRedis(t)
	n := servertest.Start(t, redis.Open(), servertest.Options{})
	key := decoded[wire.Parcel](t, storeParcel(t, n, "lists"), http.StatusOK).Key
	var code string
	for _, stored := range redis.Keys() {
		if name, ok := strings.CutPrefix(stored, "hangmand:room:"); ok {
			code = name
		}
	}
	if got := n.Dial().Refused(wire.RoomNotFound, join(code, "Ana")); got.Reason != "" {
		t.Errorf("a join read the parcel: %+v", got)
	}
	front, admin := adminOf(n)
	front.Open(n.Server)
	if got := admin("DELETE", "/rooms/"+code, ""); got.Code >= http.StatusBadRequest {
		t.Errorf("closing %s: got %d %s", code, got.Code, got.Body)
	}
	decoded[wire.Notice](t, openParcel(t, n, key), http.StatusNotFound)
}

func TestParcelsComeOutOfWhatAnAddressMayStore(t *testing.T) {
	withNode(t, limits(limit.Config{StoredPerDay: 400 << 10}), func(t *testing.T, n *servertest.Node) {
		decoded[wire.Parcel](t, storeParcel(t, n, strings.Repeat("a", 299<<10)), http.StatusOK)
		if got := decoded[wire.Notice](t, storeParcel(t, n, "a"), http.StatusTooManyRequests); got.Reason != wire.TooMuchStored {
			t.Errorf("got %+v", got)
		}
		n.Dial().Refused(wire.RateLimited, create)
	})
}

func TestParcelsCountAsUploadsBothWays(t *testing.T) {
	withNode(t, limits(limit.Config{Uploads: limit.Rate{Count: 20, Period: time.Hour}}), func(t *testing.T, n *servertest.Node) {
		key := decoded[wire.Parcel](t, storeParcel(t, n, strings.Repeat("a", wire.MaxUploadBytes)), http.StatusOK).Key
		if got := openParcel(t, n, key); len(got.body) != wire.MaxUploadBytes {
			t.Errorf("got %d with %d bytes", got.status, len(got.body))
		}
		decoded[wire.Notice](t, openParcel(t, n, key), http.StatusTooManyRequests)
	})
}

func TestAParcelThatIsTooLargeOrFromAnotherSiteIsRefused(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	decoded[wire.Notice](t, storeParcel(t, n, strings.Repeat("a", wire.MaxUploadBytes+1)), http.StatusRequestEntityTooLarge)
	decoded[wire.Notice](t, storeParcel(t, n, "a", "Origin", "https://other.test"), http.StatusForbidden)
}

func TestTheQRCodeOfAPlayersLinkIsNeverCachedAndCostsByItsLength(t *testing.T) {
	withNode(t, limits(limit.Config{QRs: limit.Rate{Count: 5, Period: time.Hour}}), func(t *testing.T, n *servertest.Node) {
		const short = "https://games.test/#player=0123456789abcdef0123456789abcdef"
		longest := short + strings.Repeat("a", 1000-len(short))
		draw := func(link string) answer { return ask(t, n, "POST", "/api/qr", strings.NewReader(link)) }
		for _, link := range []string{"", "https://games.test/", longest + "a"} {
			decoded[wire.Notice](t, draw(link), http.StatusBadRequest)
		}
		got := draw(short)
		if code := decoded[wire.QRCode](t, got, http.StatusOK); code.Size != 41 || !strings.HasPrefix(code.Path, "M4 4h1v1h-1z") ||
			got.header.Get("Cache-Control") != "no-store" {
			t.Errorf("got %v %.100s", got.header, got.body)
		}
		decoded[wire.QRCode](t, draw(longest), http.StatusOK)
		decoded[wire.Notice](t, draw(short), http.StatusTooManyRequests)
	})
}
