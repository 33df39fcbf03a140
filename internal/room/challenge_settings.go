package room

import "hangmand/internal/wire"

// chooseDaily makes a room with a date a challenge, and drops the date for another mode.
func chooseDaily(s *wire.Settings, change wire.SettingsChange) {
	if !change.Has("daily") && s.Mode != wire.Challenge {
		s.Daily = ""
	}
	if s.Daily != "" {
		s.Mode = wire.Challenge
	}
}

func checkChallenge(e *edit, before wire.Settings) *wire.Error {
	s := e.Settings
	day, isDate := dayOf(s.Daily)
	switch {
	case s.Public:
		return wire.Refuse(wire.BadSettings, "A challenge cannot be public.").Because(wire.PublicChallenge)
	case s.WordCount > maxRounds:
		return wire.Refuse(wire.BadSettings, "A challenge has at most %d words, and this list has %d.", maxRounds, s.WordCount).
			Because(wire.TooManyWords)
	case s.Daily != "" && s.Daily != before.Daily && (!isDate || day > e.env.today()+1):
		return wire.Refuse(wire.BadSettings, "The setting daily is a date such as 2030-01-31, and not after tomorrow's.").
			Because(wire.WrongDate)
	case s.Daily != "" && e.hasOwnList():
		return wire.Refuse(wire.BadSettings, "The word of the day cannot come from a list of your own.")
	}
	return nil
}
