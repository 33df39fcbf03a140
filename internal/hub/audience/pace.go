package audience

const (
	// Tallies are at least minTallyGap apart, and at most maxTallyGap while they change.
	minTallyGap = 250
	maxTallyGap = 1000
	// tallyBytesPerSecond spaces large tallies further apart, so that a ballot with
	// votes for every letter costs a reader no more than one with a few.
	tallyBytesPerSecond = 400
)

// Pace spaces a room's tallies. The zero value allows one at once.
type Pace struct{ next int64 }

// Sent records a tally of so many bytes.
func (p *Pace) Sent(now int64, size int) {
	p.next = now + min(max(int64(size)*1000/tallyBytesPerSecond, minTallyGap), maxTallyGap)
}

// Hold puts the next tally off for a moment.
func (p *Pace) Hold(now int64) { p.next = max(p.next, now+minTallyGap) }

// Next is the earliest time, from now on, for another tally. None goes out around
// a ballot's deadline: the sockets should be free for the letter itself.
func (p *Pace) Next(now, deadline int64) int64 {
	next := max(p.next, now)
	if deadline != 0 && next > deadline-minTallyGap {
		return max(next, deadline+minTallyGap)
	}
	return next
}
