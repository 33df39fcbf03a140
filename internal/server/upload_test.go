package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/limit"
	"hangmand/internal/metrics"
)

func uploadFrom(s *Server, address, file string) int {
	request, answer := httptest.NewRequest("POST", "/api/words", strings.NewReader(file)), httptest.NewRecorder()
	request.RemoteAddr = address + ":1"
	s.ServeHTTP(answer, request)
	return answer.Code
}

func TestOneAddressHoldsUpOnlyItsOwnLargeUploads(t *testing.T) {
	s := New(Config{Metrics: metrics.New(), Shelf: dict.Builtin(), App: http.NotFoundHandler()})
	const busy, other, queued = "192.0.2.1", "192.0.2.2", 5
	small, large := "kiwi\n", strings.Repeat("kiwi\n", smallUpload)
	synctest.Test(t, func(t *testing.T) {
		done, waiting := make(chan struct{}), make(chan int, queued)
		go func() {
			_ = s.uploads.large.take(context.Background(), limit.Network(netip.MustParseAddr(busy)), func() { <-done })
		}()
		synctest.Wait()
		for range queued {
			go func() { waiting <- uploadFrom(s, busy, large) }()
		}
		synctest.Wait()
		if own, others := uploadFrom(s, busy, small), uploadFrom(s, other, large); own != 200 || others != 200 || len(waiting) != 0 {
			t.Errorf("its small file got %d, another's large one %d, and %d of its own were read out of turn", own, others, len(waiting))
		}
		close(done)
		for range queued {
			if status := <-waiting; status != 200 {
				t.Errorf("in its turn a large file got %d", status)
			}
		}
		if left := len(s.uploads.large.queues); left != 0 {
			t.Errorf("%d queues are left", left)
		}
	})
}

func TestUploadsThatWaitAreRefusedOnceAnAnswerHasSpentTheirBudget(t *testing.T) {
	const address, queued = "192.0.2.1", 4
	file := "kiwi\n" + strings.Repeat("?\n", 5000)
	synctest.Test(t, func(t *testing.T) {
		s := New(Config{Metrics: metrics.New(), Shelf: dict.Builtin(), App: http.NotFoundHandler(), Limits: limit.Config{Uploads: limit.Rate{Count: queued, Period: time.Hour}}})
		done, statuses := make(chan struct{}), make(chan int)
		go func() {
			_ = s.uploads.small.take(context.Background(), limit.Network(netip.MustParseAddr(address)), func() { <-done })
		}()
		synctest.Wait()
		for range queued {
			go func() { statuses <- uploadFrom(s, address, file) }()
		}
		synctest.Wait()
		close(done)
		got := map[int]int{}
		for range queued {
			got[<-statuses]++
		}
		if got[200] != 1 || got[429] != queued-1 {
			t.Errorf("got %v", got)
		}
	})
}

func TestANodeHoldsOnlySoManyLargeAnswers(t *testing.T) {
	s := New(Config{Metrics: metrics.New(), Shelf: dict.Builtin(), App: http.NotFoundHandler()})
	file := "kiwi\n" + strings.Repeat("?\n", 5000)
	s.uploads.answers.TryAcquire(maxWaitingAnswers - smallAnswer) // as if for readers that are slow
	if small, large := uploadFrom(s, "192.0.2.1", "kiwi"), uploadFrom(s, "192.0.2.1", file); small != 200 || large != 429 {
		t.Errorf("a small answer got %d, and a large one %d", small, large)
	}
	s.uploads.answers.Release(maxWaitingAnswers - smallAnswer)
	if status := uploadFrom(s, "192.0.2.1", file); status != 200 || !s.uploads.answers.TryAcquire(maxWaitingAnswers) {
		t.Errorf("with room for it, got %d, or did not give the room back", status)
	}
}
