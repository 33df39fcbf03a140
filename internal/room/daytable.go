package room

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"hangmand/internal/wire"
)

// A group's results on today's word are pages, one for each member and day. They
// are used in turn, so a year takes no more space than a fortnight.

const (
	// keptDays hold last week, this week, and members whose date is two days ahead.
	keptDays = 16
	// lateDays is how long after its day a result may still arrive.
	lateDays = 3
)

// dayLog is what a member's seat knows of their results.
type dayLog struct {
	Slot   int   `json:"s"` // names their pages, and passes on when they leave
	Latest int   `json:"d"`
	Shared uint8 `json:"b"` // bit n stands for the day n before Latest
}

// add reports false for a day that has a result already.
func (l *dayLog) add(day int) bool {
	if day > l.Latest {
		l.Shared, l.Latest = l.Shared<<(day-l.Latest), day
	}
	bit := uint8(1) << (l.Latest - day)
	isNew := l.Shared&bit == 0
	l.Shared |= bit
	return isNew
}

// dayPage names its member, since the slot may be somebody else's by now.
type dayPage struct {
	Member string `json:"i"`
	Day
}

func dayPageName(slot, day int) string { return fmt.Sprintf("d%d.%d", slot, day%keptDays) }

// ShareDay adds a result to a group, for the member who holds the token. They need
// not be connected. Only their first result of a day counts.
func (s *State) ShareDay(token string, day Day, env Env) (Change, *wire.Error) {
	e, hash := s.edit(env), hashToken(token)
	member := e.first(func(s *seat) bool { return s.Token.matches(hash) })
	if member == nil || !e.Settings.Group || e.isClass() {
		return Change{}, RefuseOutsider()
	}
	if day.Number < env.today()-lateDays || !member.Days.add(day.Number) {
		return Change{State: s}, nil
	}
	for slot := 1; member.Days.Slot == 0; slot++ {
		if e.first(func(s *seat) bool { return s.Days.Slot == slot }) == nil {
			member.Days.Slot = slot
		}
	}
	e.record(dayPageName(member.Days.Slot, day.Number), dayPage{member.ID, day})
	e.Unplayed = e.Unplayed && member.ID == e.Owner
	e.conclude(member.event(wire.DayShared))
	return e.finish(), nil
}

// RefuseOutsider is also for a group that does not exist, so that nobody can search for codes with it.
func RefuseOutsider() *wire.Error {
	return wire.Refuse(wire.BadToken, "You are not a member of that group.")
}

func (s *seat) resultOn(day int, env Env) (Day, bool) {
	var page dayPage
	err := json.Unmarshal(env.Results[dayPageName(s.Days.Slot, day)], &page)
	return page.Day, err == nil && page.Member == s.ID && page.Number == day
}

// points are the chances that were left on a word that was found.
func (d Day) points() int {
	if !d.Found {
		return 0
	}
	return dailyChances - d.Misses
}

// dayTable is the group as one member may see it on their own date. Until they
// have played, it says of that day only who else has.
func (t *table) dayTable(asker *seat, date string, env Env) (any, *wire.Error) {
	today, refusal := env.dayNear(date, 2)
	if refusal = cmp.Or(t.checkInGroup(), refusal); refusal != nil {
		return nil, refusal
	}
	_, hasPlayed := asker.resultOn(today, env)
	table := wire.DayTable{Today: []wire.DayResult{}, Waiting: []string{}, LastWinners: []string{}}
	earned := map[string]int{}
	for _, member := range t.members() {
		switch day, played := member.resultOn(today, env); {
		case !played:
			table.Waiting = append(table.Waiting, member.ID)
		case hasPlayed:
			table.Today, earned[member.ID] = append(table.Today, day.shown(member.ID)), day.points()
		default:
			table.Today = append(table.Today, wire.DayResult{ID: member.ID})
		}
	}
	slices.SortStableFunc(table.Today, func(a, b wire.DayResult) int { return cmp.Compare(earned[b.ID], earned[a.ID]) })

	monday, last := today-(today+3)%7, today // 1970 began on a Thursday
	if !hasPlayed {
		last--
	}
	table.Week = t.week(monday, last, env)
	lastWeek := t.week(monday-7, monday-1, env)
	for _, row := range lastWeek {
		if row.Points > 0 && row.Points == lastWeek[0].Points {
			table.LastWinners = append(table.LastWinners, row.ID)
		}
	}
	return table, nil
}

func (d Day) shown(member string) wire.DayResult {
	shown := wire.DayResult{ID: member, Found: new(d.Found), Misses: new(d.Misses), Hits: []bool{}, Language: d.Language}
	for _, digit := range d.Hits {
		shown.Hits = append(shown.Hits, digit == '1')
	}
	return shown
}

// week ranks the members by their points from a Monday to some day of its week.
func (t *table) week(monday, last int, env Env) []wire.WeekRow {
	rows := []wire.WeekRow{}
	for _, member := range t.members() {
		row := wire.WeekRow{ID: member.ID}
		for day := monday; day <= last; day++ {
			if result, played := member.resultOn(day, env); played {
				row.Days[day-monday] = new(result.points())
				row.Points += result.points()
			}
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b wire.WeekRow) int { return cmp.Compare(b.Points, a.Points) })
	return rows
}
