package web

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

const someKeys = "0123456789abcdef0123456789abcdef.KQ7MX9D2:fedcba9876543210fedcba9876543210"

// putKeys takes headers as pairs of name and value.
func putKeys(handler http.Handler, keys string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodPut, "/api/keys", strings.NewReader(keys))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func TestTheCookieSuitsTheAddressAndComesBackInThePage(t *testing.T) {
	for _, test := range []struct{ publicURL, forwardedProto, name, attributes string }{
		{"", "", "hangmand", "Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax"},
		{"", "https", "__Host-hangmand", "Path=/; Max-Age=34560000; HttpOnly; Secure; SameSite=Lax"},
		{"https://games.test/", "", "__Host-hangmand", "Path=/; Max-Age=34560000; HttpOnly; Secure; SameSite=Lax"},
		{"https://games.test/hangman/", "", "__Secure-hangmand", "Path=/hangman/; Max-Age=34560000; HttpOnly; Secure; SameSite=Lax"},
		{"http://games.test/für uns/", "", "hangmand", "Path=/f%C3%BCr%20uns/; Max-Age=34560000; HttpOnly; SameSite=Lax"},
	} {
		var options Options
		if test.publicURL != "" {
			options.PublicURL = mustParse(t, test.publicURL)
		}
		handler, proto := Handler(options), cmp.Or(test.forwardedProto, "http")
		set := putKeys(handler, someKeys, "X-Forwarded-Proto", proto).Header()
		cookie := test.name + "=" + someKeys
		if got, want := set.Get("Set-Cookie"), cookie+"; "+test.attributes; got != want || set.Get("Cache-Control") != "no-store" {
			t.Errorf("%q: got %v, want %q and no caching", test.publicURL, set, want)
		}
		page := get(handler, "/r/KQ7MX9D2", "Cookie", cookie, "X-Forwarded-Proto", proto)
		if !strings.Contains(page.Body.String(), `data-keys="`+someKeys+`"`) {
			t.Errorf("%q: the page lacks the keys", test.publicURL)
		}
		cleared := putKeys(handler, "", "X-Forwarded-Proto", proto).Header().Get("Set-Cookie")
		if want := test.name + "=; " + strings.Replace(test.attributes, "34560000", "0", 1); cleared != want {
			t.Errorf("%q: cleared with %q, want %q", test.publicURL, cleared, want)
		}
	}
}

func TestNoCacheKeepsAPageThatHoldsKeys(t *testing.T) {
	handler := Handler(Options{})
	anyones := get(handler, "/")
	own := get(handler, "/", "Cookie", "hangmand="+someKeys, "If-None-Match", anyones.Header().Get("ETag"))
	if own.Code != http.StatusOK || own.Header().Get("Cache-Control") != "private, no-store" {
		t.Errorf("with keys: %d %v", own.Code, own.Header())
	}
	if !slices.Contains(anyones.Header().Values("Vary"), "Cookie") || anyones.Header().Get("Set-Cookie") != "" {
		t.Errorf("without keys: %v", anyones.Header())
	}
}

func TestThePageIgnoresACookieThatWeDidNotSet(t *testing.T) {
	handler := Handler(Options{PublicURL: mustParse(t, "https://games.test/")})
	for _, cookie := range []string{"hangmand=" + someKeys, "__Secure-hangmand=" + someKeys, "__Host-hangmand=<b>"} {
		if strings.Contains(get(handler, "/", "Cookie", cookie).Body.String(), "data-keys") {
			t.Errorf("%s reached the page", cookie)
		}
	}
}

func TestOnlyOurOwnPagesSetOrClearTheCookie(t *testing.T) {
	handler := Handler(Options{PublicURL: mustParse(t, "http://games.test/hangman/")})
	for _, test := range []struct {
		header, value string
		want          int
	}{
		{"Sec-Fetch-Site", "same-origin", http.StatusNoContent},
		{"Origin", "http://example.com", http.StatusNoContent}, // the request's own host
		{"Origin", "http://games.test", http.StatusNoContent},  // behind a proxy that rewrites Host
		{"Sec-Fetch-Site", "cross-site", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"Origin", "http://other.test", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
	} {
		for _, keys := range []string{someKeys, ""} {
			got := putKeys(handler, keys, test.header, test.value)
			if set := got.Header().Get("Set-Cookie") != ""; got.Code != test.want || set != (test.want == http.StatusNoContent) {
				t.Errorf("%s %s: got %d %v, want %d", test.header, test.value, got.Code, got.Header(), test.want)
			}
		}
	}
}

func TestKeysThatNoCookieCanHoldAreRefused(t *testing.T) {
	handler := Handler(Options{})
	if got := putKeys(handler, strings.Repeat("a", maxKeysBytes)); got.Code != http.StatusNoContent {
		t.Errorf("at the limit: got %d", got.Code)
	}
	for _, keys := range []string{strings.Repeat("a", maxKeysBytes+1), "a; Domain=test", "a\n", "é"} {
		if got := putKeys(handler, keys); got.Code != http.StatusBadRequest || got.Header().Get("Set-Cookie") != "" {
			t.Errorf("%.20q: got %d %v", keys, got.Code, got.Header())
		}
	}
}
