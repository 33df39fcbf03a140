package server_test

import (
	"fmt"
	"testing"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestWhateverAPlayerTellsTheRoomIsLimitedAsChatIs(t *testing.T) {
	for _, kind := range []wire.CommandType{wire.Rename, wire.React, wire.SetAvatar, wire.SetTeam, wire.VoteOut} {
		t.Run(string(kind), func(t *testing.T) {
			withNode(t, limits(limit.Config{Chat: twoAMinute}), func(t *testing.T, n *servertest.Node) {
				p := n.Enter(create)
				for i := range 3 {
					reply := p.Do(wire.Command{Type: kind, Name: fmt.Sprint("Ana ", i), Player: p.ID})
					if limited := reply.Code == wire.RateLimited; limited != (i == 2) {
						t.Errorf("command %d got %q", i+1, reply.Code)
					}
				}
				p.Must(wire.Command{Type: wire.Chat, Text: "hi"})
				p.Must(wire.Command{Type: wire.Start})
			})
		})
	}
}

func TestTheHostsCommandsHaveSixTimesChatsAllowance(t *testing.T) {
	withNode(t, limits(limit.Config{Chat: twoAMinute}), func(_ *testing.T, n *servertest.Node) {
		ana := n.Enter(create)
		ben := n.Enter(join(ana.Code, "Ben"))
		for i := range 4 {
			ana.Must(wire.Command{Type: wire.Rename, Player: ben.ID, Name: fmt.Sprint("Ben ", i)})
			ana.Must(wire.Command{Type: wire.Lock})
			ana.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"chances": 5 + i}})
		}
		ana.Refused(wire.RateLimited, wire.Command{Type: wire.Unlock})
	})
}

func TestComingAndGoingIsLimitedButLeavingIsNeverRefused(t *testing.T) {
	withNode(t, limits(limit.Config{Chat: twoAMinute}), func(_ *testing.T, n *servertest.Node) {
		code, eve := n.Enter(create).Code, n.Dial()
		for _, entry := range []wire.Command{watch(code), join(code, "Eve")} {
			eve.Must(entry)
			eve.Must(wire.Command{Type: wire.Leave})
		}
		wait := eve.Refused(wire.RateLimited, watch(code)).RetryAfter
		<-time.After(time.Duration(wait) * time.Millisecond)
		eve.Must(watch(code))
	})
}

func TestPastAnAddresssEntriesOnlyResumesGetInAndThoseSlowly(t *testing.T) {
	withNode(t, limits(limit.Config{Entries: twoAMinute}), func(t *testing.T, n *servertest.Node) {
		ana := n.Enter(create)
		n.Enter(watch(ana.Code))
		for _, entry := range []wire.Command{watch(ana.Code), join(ana.Code, "Ben"), create, {Type: wire.Quick, Name: "Sam"}} {
			n.Dial().Refused(wire.RateLimited, entry)
		}
		for i, want := range []time.Duration{0, 0, 2 * time.Second} {
			began := time.Now()
			if n.Enter(resume(ana)); time.Since(began) != want {
				t.Errorf("resume %d took %v", i+1, time.Since(began))
			}
		}
	})
}

func TestQRCodesAreLimited(t *testing.T) {
	withNode(t, limits(limit.Config{QRs: twoAMinute}), func(t *testing.T, n *servertest.Node) {
		for _, want := range []int{200, 200, 429} {
			got := ask(t, n, "GET", "/api/qr?link=https://example.org/r/KQ7MX9D2", nil)
			if got.status != want || want == 429 && got.header.Get("Retry-After") != "30" {
				t.Errorf("got %d %v, want %d", got.status, got.header, want)
			}
		}
	})
}

func TestPastItsRateAnAddressIsServedSlowly(t *testing.T) {
	withNode(t, limits(limit.Config{Requests: twoAMinute}), func(t *testing.T, n *servertest.Node) {
		for i, want := range []time.Duration{0, 0, time.Second} {
			began := time.Now()
			if got := ask(t, n, "GET", "/api/packs", nil); got.status != 200 || time.Since(began) != want {
				t.Errorf("request %d got %d after %v", i+1, got.status, time.Since(began))
			}
		}
	})
}
