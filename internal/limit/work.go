package limit

import "time"

const (
	// commandCost is about what it takes to read, store and answer an ordinary move.
	commandCost = 100 * time.Microsecond
	// maxCharge bounds one measurement, which may include a pause of the whole process.
	maxCharge = 500 * time.Millisecond
	// A connection's own reserve is its address's budget divided by reserveShare.
	reserveShare = 1000
)

// Spend counts processor time against the connection's address. While the address
// is in debt, the time also counts against a small reserve of the connection's
// own. So a pupil who uses up the school's budget is stopped, while the others
// can still make a cheap move or two a second. Spend is safe for concurrent use.
func (a *Allowance) Spend(work time.Duration) {
	rate, ms := a.gate.cfg.Work, min(work, maxCharge).Seconds()*1000
	if a.address.work.Debt(rate) > 0 {
		a.reserve.Charge(rate, ms*reserveShare)
	}
	a.address.work.Charge(rate, ms)
}

// Debt returns how long the connection must wait before the node works for it
// again. It is safe for concurrent use.
func (a *Allowance) Debt() time.Duration {
	rate := a.gate.cfg.Work
	own := a.reserve.Debt(rate)
	if own == 0 {
		return 0
	}
	return min(own, a.address.work.Debt(rate))
}
