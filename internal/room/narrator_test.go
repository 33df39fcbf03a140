package room_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

// narrator writes a scenario's transcript: each event, then what it changed.
type narrator struct {
	out   strings.Builder
	began int64
	names map[string]string // by seat; kept for those who left
	told  map[string]string
}

// fact is one readable part of a view. A zero value is the empty string.
type fact struct{ name, value string }

func (n *narrator) say(format string, args ...any) { fmt.Fprintf(&n.out, "    "+format+"\n", args...) }

func (n *narrator) begin(view *wire.Room, now int64) {
	n.began, n.names, n.told = now, map[string]string{}, map[string]string{}
	n.changes(view) // only later changes are told
}

func (n *narrator) update(update wire.Update, view *wire.Room, now int64) {
	e := update.Event
	words := []string{n.clock(now), string(e.Kind), e.Name, e.Letter, e.Word, plain(e.Round)}
	if e.Text != "" {
		words = append(words, fmt.Sprintf("%q", e.Text))
	}
	if e.Counts != nil {
		words = append(words, string(toJSON(e.Counts)))
	}
	if e.Hits != nil {
		words = append(words, fmt.Sprint("hits=", *e.Hits))
	}
	if e.Correct != nil {
		words = append(words, fmt.Sprint("correct=", *e.Correct))
	}
	if e.Connected != nil {
		words = append(words, fmt.Sprint("connected=", *e.Connected))
	}
	if changes := n.changes(view); changes != "" {
		words = append(words, "|", changes)
	}
	n.say("%s", strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " "))
}

func (n *narrator) changes(view *wire.Room) string {
	var changes []string
	for _, f := range slices.Concat(n.roomFacts(view), n.roundFacts(view.Round), settingFacts(view.Settings)) {
		if f.value != n.told[f.name] {
			n.told[f.name] = f.value
			changes = append(changes, f.name+"="+cmp.Or(f.value, "-"))
		}
	}
	return strings.Join(changes, " ")
}

func (n *narrator) roomFacts(view *wire.Room) []fact {
	var players, kicked []string
	for _, p := range view.Players {
		n.names[p.ID] = p.Name
		label := p.Name
		if p.Bot != "" {
			label += "(" + string(p.Bot) + ")"
		}
		if p.Team != 0 {
			label += fmt.Sprintf("(team %d)", p.Team)
		}
		if p.Avatar != 0 {
			label += fmt.Sprintf("(avatar %d)", p.Avatar)
		}
		if p.VotesOut != 0 {
			label += fmt.Sprintf("(%d against)", p.VotesOut)
		}
		if p.Wins != 0 {
			label += fmt.Sprintf("(won %d)", p.Wins)
		}
		if p.Wrote {
			label += "(wrote)"
		}
		if !p.Connected {
			label += "(away)"
		}
		if p.Idle {
			label += "(idle)"
		}
		players = append(players, label)
	}
	for _, p := range view.Kicked {
		kicked = append(kicked, p.Name)
	}
	var members []string
	for _, m := range view.Members {
		n.names[m.ID], members = m.Name, append(members, m.Name+strings.Repeat("*", m.Wins))
	}
	standsInFor := ""
	if view.Owner != view.Host {
		standsInFor = n.names[view.Owner]
	}
	scores := maps.Clone(view.Scores)
	maps.DeleteFunc(scores, func(_ string, score int) bool { return score == 0 })
	return []fact{
		{"phase", string(view.Phase)},
		{"players", strings.Join(players, ",")},
		{"members", strings.Join(members, ",")},
		{"lesson", plain(view.Lesson)},
		{"host", n.names[view.Host]},
		{"standsInFor", standsInFor},
		{"kicked", strings.Join(kicked, ",")},
		{"scores", n.perPlayer(scores)},
		{"teamScores", strings.Trim(fmt.Sprint(view.TeamScores), "map[]")},
		{"progress", n.progress(view.Progress)},
		{"played", plain(view.Match.Played)},
		{"matchOver", plain(view.Match.Over)},
		{"paused", plain(view.Paused)},
		{"locked", plain(view.Locked)},
		{"watchers", plain(view.Watchers)},
		{"startsAt", n.instant(view.StartsAt)},
		{"keys", fmt.Sprint(len(slices.Concat(view.Keyboard...)))},
	}
}

func (n *narrator) roundFacts(r *wire.Round) []fact {
	if r == nil {
		return nil
	}
	var votes []string
	for _, tally := range r.Votes {
		votes = append(votes, tally.Letter+":"+strings.ReplaceAll(n.namesOf(tally.Players), ",", "+"))
	}
	return []fact{
		{"mask", strings.Join(r.Mask, "")},
		{"category", r.Category},
		{"clue", r.Clue},
		{"double", plain(r.Double)},
		{"barred", strings.Join(r.Barred, ",")},
		{"typing", n.namesOf(r.Typing)},
		{"lastCall", plain(r.LastCall)},
		{"solvers", n.namesOf(r.Solvers)},
		{"written", plain(r.Written)},
		{"wrong", strings.Join(r.Wrong, "")},
		{"chances", fmt.Sprint(r.Chances)},
		{"stocks", n.perPlayer(r.Stocks)},
		{"votes", strings.Join(votes, ",")},
		{"setter", n.names[r.Setter]},
		{"turn", n.names[r.Turn]},
		{"deadline", n.instant(r.Deadline)},
		{"outcome", string(r.Outcome)},
		{"skipped", plain(r.Skipped)},
		{"word", r.Word},
		{"winner", n.names[r.Winner]},
	}
}

func (n *narrator) namesOf(players []string) string {
	var names []string
	for _, player := range players {
		names = append(names, n.names[player])
	}
	return strings.Join(names, ",")
}

func settingFacts(settings wire.Settings) []fact {
	var values map[string]any
	if err := json.Unmarshal(toJSON(settings), &values); err != nil {
		panic(err)
	}
	var facts []fact
	for name := range strings.FieldsSeq(`mode language clueLanguage otherForms pack wordCount inOrder length chances turnSeconds
		maxPlayers public wrongWord chat rounds gentle filter teacher
		buzz clueAfter finale nextSeconds teams categories blind holdVote playOnce daily title keepHost group spell openMarks`) {
		facts = append(facts, fact{"settings." + name, plain(values[name])})
	}
	return facts
}

// progress reads shown/chances in a race, and found/done in a challenge.
func (n *narrator) progress(all map[string]wire.Progress) string {
	var parts []string
	for _, id := range slices.Sorted(maps.Keys(all)) {
		switch p := all[id]; {
		case p.Shown != nil:
			parts = append(parts, fmt.Sprintf("%s:%d/%d%s%s", n.names[id], *p.Shown, *p.Chances, p.Outcome, plain(p.Place)))
		case p.Done != nil && p.Found == nil:
			parts = append(parts, fmt.Sprintf("%s:?/%d", n.names[id], *p.Done))
		case p.Done != nil:
			parts = append(parts, fmt.Sprintf("%s:%d/%d", n.names[id], *p.Found, *p.Done))
		case *p.Voted:
			parts = append(parts, n.names[id]+":voted")
		}
	}
	return strings.Join(parts, ",")
}

func (n *narrator) perPlayer(numbers map[string]int) string {
	var parts []string
	for _, id := range slices.Sorted(maps.Keys(numbers)) {
		parts = append(parts, fmt.Sprintf("%s:%d", n.names[id], numbers[id]))
	}
	return strings.Join(parts, ",")
}

func (n *narrator) clock(at int64) string { return fmt.Sprintf("%gs", float64(at-n.began)/1000) }

func (n *narrator) instant(at int64) string {
	if at == 0 {
		return ""
	}
	return n.clock(at)
}

func plain(value any) string {
	if text := fmt.Sprint(value); !slices.Contains([]string{"0", "false", "<nil>"}, text) {
		return text
	}
	return ""
}
