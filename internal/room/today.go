package room

import (
	"time"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

// Today's word is a challenge of one word. Each person plays it in a room of their
// own, which nobody can reset, so what it holds is their first try.

const (
	secondsPerDay = 24 * 60 * 60
	dailyChances  = 6
	dailyClueIn   = 3
)

// NewToday makes one person's room for a day's word. It starts when they enter.
func NewToday(code, date, language string, env Env) (Change, *wire.Error) {
	if _, refusal := env.dayNear(date, 1); refusal != nil {
		refusal.Code = wire.BadSettings
		return Change{}, refusal
	}
	settings := wire.SettingsChange{
		"daily": date, "language": language, "chances": dailyChances, "clueAfter": dailyClueIn, "maxPlayers": 1, "turnSeconds": 0,
	}
	return open(table{Code: code, Personal: true}, settings, env)
}

// Day is how one person did on a day's word. It names no letter.
type Day struct {
	Number   int    `json:"d"` // from 1970
	Language string `json:"l"`
	Found    bool   `json:"f,omitzero"`
	Misses   int    `json:"m,omitzero"`
	Hits     string `json:"h,omitzero"` // a 1 or a 0 for each letter and wrong word
}

// FinishedDay returns the result that a room from NewToday holds, if it has one yet.
func (s *State) FinishedDay() (Day, bool) {
	t := &s.table
	m, isChallenge := t.mode().(*challenge)
	if !t.Personal || !isChallenge {
		return Day{}, false
	}
	for _, p := range m.Paths { // it has only one
		number, _ := dayOf(t.Settings.Daily)
		day := Day{Number: number, Language: t.Round.Language, Found: p.Outcome == wire.Won, Misses: p.Lost}
		for _, hit := range p.hits(t.Round, m.Words[0].Word) {
			if hit {
				day.Hits += "1"
			} else {
				day.Hits += "0"
			}
		}
		return day, p.done()
	}
	return Day{}, false
}

// dayOf counts the days from 1970 to a date such as 2030-01-31.
func dayOf(date string) (day int, ok bool) {
	midnight, err := time.Parse(time.DateOnly, date)
	return int(midnight.Unix() / secondsPerDay), err == nil && midnight.Unix() >= 0
}

// today is the day in UTC. Anybody's own date is within one day of it.
func (env Env) today() int { return int(env.Now / 1000 / secondsPerDay) }

// dayNear refuses a date that is after tomorrow, or more than some days ago.
func (env Env) dayNear(date string, daysAgo int) (int, *wire.Error) {
	day, ok := dayOf(date)
	if !ok || day < env.today()-daysAgo || day > env.today()+1 {
		return 0, wire.Refuse(wire.BadRequest, "A date is written like 2030-01-31, and this one is too far from today's.").Because(wire.WrongDate)
	}
	return day, nil
}

// parOf is the medium bot's misses on a day's word. Its luck follows from the day,
// so the par is the same for everyone.
func (e *edit) parOf(word string, day int) int {
	board := game.New(languageOf(e.Round.Language), word, dailyChances)
	for seed := uint64(day) << 8; !board.Over(); seed++ {
		visible := Board{Language: e.Round.Language, Mask: board.Mask(), Used: board.Used, Chances: board.Chances}
		var err error
		if board, _, err = board.Guess(e.env.Words.BotLetter(wire.Medium, visible, seed)); err != nil {
			break
		}
	}
	return dailyChances - board.Chances
}
