// Package limit keeps one client from taking more than its share: rates and
// counts for each connection and each address.
package limit

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// Rate allows Count at once, and Count more in each Period. The zero Rate
// allows everything.
type Rate struct {
	Count  int
	Period time.Duration
}

// UnmarshalText reads a rate such as "40/2s", or "0" for no limit.
func (r *Rate) UnmarshalText(text []byte) error {
	if string(text) == "0" {
		*r = Rate{}
		return nil
	}
	count, period, _ := strings.Cut(string(text), "/")
	n, countErr := strconv.Atoi(count)
	d, periodErr := time.ParseDuration(period)
	if countErr != nil || periodErr != nil || n < 1 || d <= 0 {
		return fmt.Errorf("%q is not a rate: give COUNT/PERIOD, such as 40/2s or 300/1h, or 0 for no limit", text)
	}
	*r = Rate{n, d}
	return nil
}

// bucket is a token bucket. The zero bucket never runs dry.
type bucket struct{ limiter *rate.Limiter }

func (r Rate) bucket() bucket {
	if r.Count == 0 {
		return bucket{}
	}
	return bucket{rate.NewLimiter(rate.Limit(float64(r.Count)/r.Period.Seconds()), r.Count)}
}

// made returns b, after setting it up with the rate r if this is its first use.
func (b *bucket) made(r Rate) bucket {
	if b.limiter == nil {
		*b = r.bucket()
	}
	return *b
}

// take spends n tokens and returns 0, or returns how long until it could.
func (b bucket) take(n int) time.Duration {
	if b.limiter == nil {
		return 0
	}
	n = min(n, b.limiter.Burst())
	if b.limiter.AllowN(time.Now(), n) {
		return 0
	}
	return max(b.wait(n), time.Millisecond)
}

// wait returns how long until there are n tokens.
func (b bucket) wait(n int) time.Duration {
	if b.limiter == nil {
		return 0
	}
	seconds := max(0, float64(n)-b.limiter.Tokens()) / float64(b.limiter.Limit())
	return time.Duration(math.Ceil(seconds*1000)) * time.Millisecond
}

// charge spends a token, going into debt if there is none.
func (b bucket) charge() {
	if b.limiter != nil {
		b.limiter.Reserve()
	}
}

func (b bucket) full() bool {
	return b.limiter == nil || b.limiter.Tokens() >= float64(b.limiter.Burst())
}
