package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"hangmand/internal/dict"
	"hangmand/internal/metrics"
)

func TestLargeUploadsTakeTurnsAndSmallOnesDoNot(t *testing.T) {
	s := New(Config{Metrics: metrics.New(), Shelf: dict.Builtin(), App: http.NotFoundHandler()})
	upload := func(lines int) int {
		answer := httptest.NewRecorder()
		s.ServeHTTP(answer, httptest.NewRequest("POST", "/api/words", strings.NewReader(strings.Repeat("kiwi\n", lines))))
		return answer.Code
	}
	synctest.Test(t, func(t *testing.T) {
		s.parsing = make(chan struct{}, 1) // inside the bubble, so that Wait sees who waits for it
		s.parsing <- struct{}{}
		large := make(chan int, 1)
		go func() { large <- upload(smallUpload) }()
		synctest.Wait()
		if small := upload(100); small != http.StatusOK || len(large) != 0 {
			t.Errorf("during another's turn a small file got %d, and %d large ones were read", small, len(large))
		}
		<-s.parsing
		if status := <-large; status != http.StatusOK || len(s.parsing) != 0 {
			t.Errorf("in its turn the large file got %d, and left %d turns taken", status, len(s.parsing))
		}
	})
}
