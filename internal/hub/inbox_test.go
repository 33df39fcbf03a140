package hub

import "testing"

func TestASessionGetsOnlyTheFirstResultOfARequest(t *testing.T) {
	done := make(chan *result, 2)
	req, first := request{done: done}, &result{}
	req.finish(first)
	req.finish(&result{refusal: unavailable()})
	if len(done) != 1 || <-done != first {
		t.Error("the session's next command would have been given the second result")
	}
}
