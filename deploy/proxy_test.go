package deploy

import (
	"errors"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

func TestRoundThroughProxy(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		for name, edits := range map[string][]edit{
			"as shipped": nil, "path stripped": {r.stripPath}, "host rewritten": {r.rewriteHost},
		} {
			t.Run(name, func(t *testing.T) {
				s := r.serve(t, edits)
				g := startGame(t, s.Client, s.socket(subPath), s.socket(subPath))
				for _, page := range []string{strings.TrimSuffix(subPath, "/"), subPath, subPath + "r/" + g.players[0].Room().Code} {
					s.wantPageToLoad(t, page)
				}
				s.want(t, "GET", subPath+"api/info", "", http.StatusOK, `"inviteBase":"`+s.origin+subPath+`"`)
				s.want(t, "POST", subPath+"api/words", strings.Repeat("a", wire.MaxUploadBytes+1), http.StatusRequestEntityTooLarge, `"message"`)
				g.finish()
			})
		}
	})
}

func TestMissingUpgradeIsNamed(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		r.serve(t, []edit{r.dropUpgrade}).wantCauseNamed(t, "upgrade", "proxy_set_header Upgrade")
	})
}

func TestWrongOriginIsNamed(t *testing.T) {
	forEachRecipe(t, func(t *testing.T, r recipe) {
		r.serve(t, []edit{r.rewriteHost}, "--public-url", "https://example.org"+subPath).wantCauseNamed(t, "origin", "Set --public-url")
	})
}

// wantCauseNamed checks that the page loads and its socket does not, and that
// both the log and what the page then asks give the remedy.
func (s site) wantCauseNamed(t *testing.T, code, remedy string) {
	t.Helper()
	s.wantPageToLoad(t, subPath)
	if conn, err := client.Dial(patiently(t), s.socket(subPath), s.Client); err == nil {
		conn.Close()
		t.Fatal("the socket opened")
	}
	diagnosis := s.want(t, "POST", subPath+"api/diagnose", "", http.StatusOK, `"code":"`+code+`"`)
	if log := s.nodes[0].Log(); !strings.Contains(diagnosis, remedy) || !strings.Contains(log, remedy) {
		t.Fatalf("want %q in both the diagnosis and the log:\n%s\n%s", remedy, diagnosis, log)
	}
}

func TestLimitsCountPlayersNotTheProxy(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has all of 127.0.0.0/8 on loopback")
	}
	forEachRecipe(t, func(t *testing.T, r recipe) {
		s := r.serve(t, nil, "--max-per-address", "1")
		for _, c := range []struct {
			from string
			want wire.Code
		}{{"127.0.0.2", ""}, {"127.0.0.3", ""}, {"127.0.0.2", wire.RateLimited}} {
			s.transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(c.from)}}).DialContext
			player, err := client.Enter(patiently(t), client.Config{
				URLs: []string{s.socket(subPath)}, HTTPClient: s.Client, Entry: wire.Command{Type: wire.Create, Name: "Ana"},
			})
			var got wire.Code
			if refusal, refused := errors.AsType[*wire.Error](err); refused {
				got = refusal.Code
			} else {
				must(t, err)
				t.Cleanup(player.Close)
			}
			if got != c.want {
				t.Fatalf("a player from %s got %q, want %q", c.from, got, c.want)
			}
		}
	})
}
