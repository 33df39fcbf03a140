package server_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/lang"
	"hangmand/internal/limit"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestInvitesMadeOnThisMachinePointAtTheLAN(t *testing.T) {
	n := overTCP(t, servertest.Options{Server: func(cfg *server.Config) { cfg.LANURL = "http://192.0.2.7:8080/" }})
	port := n.URL[strings.LastIndex(n.URL, ":"):]
	for host, want := range map[string]string{
		"localhost" + port:  "http://192.0.2.7:8080/",
		"127.0.0.1" + port:  "http://192.0.2.7:8080/",
		"localhost:1":       "", // a tunnel or a proxy
		"games.test" + port: "",
	} {
		if got := decoded[wire.Info](t, ask(t, n, "GET", "/api/info", nil, "Host", host), 200); got.InviteBase != want {
			t.Errorf("%s: got %q, want %q", host, got.InviteBase, want)
		}
	}
	// A proxy that rewrites Host hides where the page really is.
	proxied := ask(t, n, "GET", "/api/info", nil, "X-Forwarded-For", "192.0.2.9")
	if got := decoded[wire.Info](t, proxied, 200); got.InviteBase != "" {
		t.Errorf("through a proxy: got %q", got.InviteBase)
	}
}

func TestEveryListedPackAndLengthCanBePlayed(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	catalog := decoded[wire.Catalog](t, ask(t, n, "GET", "/api/packs", nil), 200)
	host := n.Enter(create)
	offered := map[string]bool{}
	for _, pack := range catalog.Packs {
		offered[pack.Language] = true
		choose := func(length int) wire.Command {
			return wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"language": pack.Language, "pack": pack.ID, "length": length}}
		}
		host.Must(choose(pack.Lengths[0]))
		host.Must(choose(slices.Max(pack.Lengths)))
		host.Refused(wire.NoWords, choose(slices.Max(pack.Lengths)+1))
	}
	if known := len(lang.All()); len(catalog.Languages) != known || len(offered) != known {
		t.Errorf("%d languages, of which %d have a pack", len(catalog.Languages), len(offered))
	}
}

func TestOnlyPublicRoomsAreListed(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	if got := ask(t, n, "GET", "/api/rooms", nil).body; got != `{"rooms":[]}`+"\n" {
		t.Errorf("got %s", got)
	}
	n.Enter(create)
	sam := n.Enter(wire.Command{Type: wire.Quick, Name: "Sam"})
	sam.Must(ping)
	want := []wire.Listing{{Code: sam.Code, Quick: true, Host: "Sam", Mode: wire.Classic, Language: "en", Players: 1, MaxPlayers: 8}}
	if got := decoded[wire.OpenRooms](t, ask(t, n, "GET", "/api/rooms", nil), 200); !slices.Equal(got.Rooms, want) {
		t.Errorf("got %+v", got.Rooms)
	}
}

func TestUploadedWords(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	upload := func(query, file string) answer { return ask(t, n, "POST", "/api/words"+query, strings.NewReader(file)) }

	got := decoded[wire.WordList](t, upload("?language=es", "word\tclue\naño\tDoce meses\n123\tx\n"), 200)
	if got.Language != "es" || !reflect.DeepEqual(got.Words, []wire.Entry{{Word: "AÑO", Clue: "Doce meses"}}) ||
		len(got.Skipped) != 1 || got.Skipped[0].Line != 3 || got.Skipped[0].Reason == "" {
		t.Errorf("got %+v", got)
	}
	if got := upload("?split=lines", "ice cream").body; !strings.Contains(got, `"words":[{"word":"ICE CREAM"}],"skipped":[],"notices":[]`) {
		t.Errorf("got %s", got)
	}
	for _, c := range []struct{ query, file, code string }{
		{"", "", "empty"}, {"", "%PDF-1.7", "pdf"}, {"?language=tlh", "kiwi", "bad_language"}, {"?split=no", "kiwi", "bad_split"},
	} {
		if got := decoded[wire.Notice](t, upload(c.query, c.file), 400); got.Code != c.code || got.Message == "" {
			t.Errorf("%q%s: got %+v, want %s", c.file, c.query, got, c.code)
		}
	}
	if got := decoded[wire.RefusedWordList](t, upload("", "123\n456\n"), 400); got.Code != "no_words" || len(got.Skipped) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestAnUploadOverTheLimitIsRefusedUnread(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		got, took := sendRaw(n, "POST /api/words HTTP/1.1\r\nHost: x\r\nContent-Length: 1048577\r\n\r\n")
		if !strings.HasPrefix(got, "HTTP/1.1 413") || !strings.Contains(got, "1 MiB") || took.Seconds() > 1 {
			t.Errorf("after %v: %s", took, got)
		}
		for size, want := range map[int]int{wire.MaxUploadBytes: 200, wire.MaxUploadBytes + 1: 413} {
			unsized := io.LimitReader(strings.NewReader(strings.Repeat("kiwi\n", size)), int64(size))
			recorder := httptest.NewRecorder()
			if n.Server.ServeHTTP(recorder, httptest.NewRequest("POST", "/api/words", unsized)); recorder.Code != want {
				t.Errorf("%d bytes of unknown length: got %d", size, recorder.Code)
			}
		}
	})
}

// A proxy sends the whole file before it reads the answer.
func TestTheSenderOfARefusedUploadMayFinish(t *testing.T) {
	withNode(t, limits(limit.Config{Uploads: twoAMinute}), func(t *testing.T, n *servertest.Node) {
		const request = "POST /api/words HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: 2000000\r\n\r\n"
		for _, want := range []string{"HTTP/1.1 413", "HTTP/1.1 413", "HTTP/1.1 429"} {
			conn, sent := n.Connect(), make(chan error)
			go func() {
				_, err := io.WriteString(conn, request+strings.Repeat("a", 2_000_000))
				sent <- err
			}()
			got, _ := io.ReadAll(conn)
			if err := <-sent; err != nil || !strings.HasPrefix(string(got), want) {
				t.Errorf("sending gave %v, and the answer was %s", err, got)
			}
		}
	})
}

func TestARefusalWaitsAMomentForTheFileAndLingersForTheRest(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		for _, c := range []struct{ fileAfter, answerAfter time.Duration }{
			{100 * time.Millisecond, 100 * time.Millisecond},
			{400 * time.Millisecond, 250 * time.Millisecond},
		} {
			conn, start, sent := n.Connect(), time.Now(), make(chan error)
			go func() {
				_, _ = io.WriteString(conn, "POST /api/words HTTP/1.1\r\nHost: x\r\nContent-Length: 2000000\r\n\r\n")
				<-time.After(c.fileAfter)
				_, err := conn.Write(make([]byte, 2_000_000))
				sent <- err
			}()
			_, err := conn.Read(make([]byte, 1024))
			took := time.Since(start)
			if err := errors.Join(err, <-sent); err != nil || took != c.answerAfter {
				t.Errorf("%+v: answered after %v, with %v", c, took, err)
			}
		}
	})
}

func TestQRCodesAreDrawnOnlyForInvites(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	qr := func(link string) answer { return ask(t, n, "GET", "/api/qr?link="+url.QueryEscape(link), nil) }
	got := qr("http://192.0.2.7:8080/r/KQ7MX9D2")
	if got.header.Get("Content-Type") != "image/svg+xml" || !strings.Contains(got.body, `viewBox="0 0 37 37"`) ||
		!strings.Contains(got.body, `d="M4 4h1v1h-1z`) || strings.Contains(got.body, "KQ7") {
		t.Errorf("got %v %.200s", got.header, got.body)
	}
	for _, link := range []string{"", "https://example.org/", "javascript:a/r/B", "http://" + strings.Repeat("a", 300) + "/r/B"} {
		if got := qr(link); got.status != http.StatusBadRequest {
			t.Errorf("%.30q: got %d", link, got.status)
		}
	}
}
