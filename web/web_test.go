package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// get takes headers as pairs of name and value.
func get(handler http.Handler, target string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func mustParse(t *testing.T, address string) *url.URL {
	t.Helper()
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestEveryLinkOfThePageResolvesUnderASubPath(t *testing.T) {
	handler := http.StripPrefix("/games", Handler(Options{}))
	links := regexp.MustCompile(`(?:href|src)="([^"]+)"`)
	for _, path := range []string{"/games/", "/games/r/KQ7MX9D2", "/games/r/KQ7MX9D2/"} {
		found := links.FindAllStringSubmatch(get(handler, path).Body.String(), -1)
		if len(found) < 2 {
			t.Fatalf("%s has no links", path)
		}
		base := mustParse(t, path).ResolveReference(mustParse(t, found[0][1]))
		for _, link := range found[1:] {
			target := base.ResolveReference(mustParse(t, link[1])).String()
			if code := get(handler, target).Code; code != http.StatusOK {
				t.Errorf("%s links to %s, which answers %d", path, target, code)
			}
		}
	}
}

func TestThePageIsRevalidatedAndItsAssetsAreKept(t *testing.T) {
	handler := Handler(Options{})
	page := get(handler, "/").Header()
	if got := page.Get("Cache-Control"); got != "no-cache" {
		t.Errorf("the page is cached as %q", got)
	}
	for etag, want := range map[string]int{page.Get("ETag"): http.StatusNotModified, `W/"older"`: http.StatusOK} {
		if got := get(handler, "/", "If-None-Match", etag).Code; got != want {
			t.Errorf("If-None-Match %s answers %d, want %d", etag, got, want)
		}
	}
	assets := "/assets/" + embeddedApp().version
	if got := get(handler, assets+"/main.js").Header().Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("an asset is cached as %q", got)
	}
	if missing := get(handler, assets+"/missing.js"); missing.Code != http.StatusNotFound {
		t.Errorf("a missing asset answers %d", missing.Code)
	}
}

func TestAnotherReleasesAssetIsRefusedAndNeverCached(t *testing.T) {
	response := get(Handler(Options{}), "/assets/0123456789ab/main.js")
	if caching := response.Header().Get("Cache-Control"); response.Code != http.StatusNotFound || caching != "no-store" {
		t.Errorf("got %d, cached as %q", response.Code, caching)
	}
}

func TestThePageNamesItsVisitorsLanguage(t *testing.T) {
	handler := Handler(Options{})
	for accept, want := range map[string]string{
		"de-AT,de;q=0.9,en;q=0.8": "de", "ja, FR;q=0.5": "fr", "ja": "en", "": "en", "*,,x": "en",
		"frr,es;q=0.5": "es", "fr;q=0.2, de;q=0.8": "de", "de;q=0, fr": "fr", "de," + strings.Repeat("ja,", 400): "en",
	} {
		page := get(handler, "/r/KQ7MX9D2", "Accept-Language", accept)
		named := regexp.MustCompile(`messages/(\w+)\.js`).FindAllStringSubmatch(page.Body.String(), -1)
		if len(named) != 1 || named[0][1] != want {
			t.Errorf("Accept-Language %q: the page names %q, want %s", accept, named, want)
		}
		if vary := page.Header().Values("Vary"); !slices.Contains(vary, "Accept-Language") {
			t.Errorf("the page varies by %q", vary)
		}
	}
}

func TestGzipGoesOnlyToThoseWhoAcceptIt(t *testing.T) {
	handler := Handler(Options{})
	plain := get(handler, "/").Body.Bytes()
	for accept, want := range map[string]bool{
		"gzip, deflate, br": true, "br, GZIP;q=0.5": true, "": false, "br": false, "gzip; q=0": false, "gzip;q=0.0": false,
	} {
		response := get(handler, "/", "Accept-Encoding", accept)
		if got := response.Header().Get("Content-Encoding") == "gzip"; got != want {
			t.Errorf("Accept-Encoding %q: gzip is %t", accept, got)
		}
		if !want {
			continue
		}
		reader, err := gzip.NewReader(response.Body)
		if err != nil {
			t.Fatal(err)
		}
		if body, err := io.ReadAll(reader); err != nil || !bytes.Equal(body, plain) {
			t.Errorf("Accept-Encoding %q: the body differs once unpacked (%v)", accept, err)
		}
	}
}

func TestThePolicyAllowsNothingInlineOrForeign(t *testing.T) {
	policy := get(Handler(Options{}), "/r/KQ7MX9D2").Header().Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none';") {
		t.Fatalf("the policy is %q", policy)
	}
	for directive := range strings.SplitSeq(policy, "; ") {
		_, sources, _ := strings.Cut(directive, " ")
		if sources != "'none'" && sources != "'self'" && sources != "'script'" {
			t.Errorf("%q allows too much", directive)
		}
	}
}

func TestTheLinkPreviewHasAnAbsoluteImage(t *testing.T) {
	for want, opts := range map[string]Options{
		"http://example.com/images/preview.png":           {},
		"https://school.example/games/images/preview.png": {PublicURL: mustParse(t, "https://school.example/games/")},
	} {
		if page := get(Handler(opts), "/r/KQ7MX9D2").Body.String(); !strings.Contains(page, `content="`+want+`"`) {
			t.Errorf("the page does not name %s", want)
		}
	}
	if got := get(Handler(Options{}), "/images/preview.png").Header().Get("Content-Type"); got != "image/png" {
		t.Errorf("the image is served as %q", got)
	}
}

func TestOnlyNamedOriginsMayFrameThePage(t *testing.T) {
	for want, origins := range map[string][]string{"'none'": nil, "https://a.test https://*.b.test": {"https://a.test", "https://*.b.test"}} {
		policy := get(Handler(Options{EmbedOrigins: origins}), "/r/KQ7MX9D2").Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, "; frame-ancestors "+want+";") {
			t.Errorf("for %v, the policy is %s", origins, policy)
		}
	}
}
