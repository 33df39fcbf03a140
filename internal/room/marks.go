package room

import (
	"encoding/json"
	"slices"

	"hangmand/internal/wire"
)

// A class's marks are in no view and no event. They are read from its pages for the
// teacher, or for a pupil who then gets only their own.

// marksOf returns a list's marks by pupil, and then by the word's index in the list.
// A word in hand is there too, as unfinished.
func (t *table) marksOf(list classList, env Env) map[string]map[int]mark {
	all := map[string]map[int]mark{}
	for _, pupil := range t.members() {
		all[pupil.ID] = map[int]mark{}
		if w := workOn(list, pupil, env); w != nil {
			w.addMarks(all[pupil.ID], list, env)
		}
	}
	for i := range list.Words {
		var inLesson map[string]shortMark
		if !list.Lesson || json.Unmarshal(env.Results[list.pageName(i+1)], &inLesson) != nil {
			continue
		}
		for pupil, m := range inLesson {
			if list.Spell && mark(m).counts() && m.Typed == "" {
				m.Outcome = wire.Unfinished // as in homework, there is no mark without a spelling
			}
			if own, isHere := all[pupil]; isHere && (mark(m).counts() || own[i].Outcome == "") {
				own[i] = mark(m)
			}
		}
	}
	return all
}

// addMarks leaves out the words that were only revised.
func (w *work) addMarks(marks map[int]mark, list classList, env Env) {
	played := w.Marks
	if entry, found := w.entry(list, env); found && !w.Board.done() && w.Board.begun() {
		played = append(slices.Clip(played), shortMark(w.Board.mark(list.rules(), entry)))
	}
	if w.mustSpell(list) { // or a pupil who stops here would seem to have finished, and to be wrong
		played = slices.Clone(played)
		played[len(played)-1].Outcome = wire.Unfinished
	}
	for i, m := range played {
		if index := w.Order[i] - list.From; index >= 0 {
			marks[index] = mark(m)
		}
	}
}

// pupilsFor are the pupils whose marks an asker may see.
func (t *table) pupilsFor(asker *seat) []*seat {
	if t.teaches(asker) {
		return t.members()
	}
	return []*seat{asker}
}

// markBook is pupils by lists.
func (t *table) markBook(asker *seat, env Env) (any, *wire.Error) {
	if refusal := t.checkInClass(); refusal != nil {
		return nil, refusal
	}
	book := wire.MarkBook{Pupils: []wire.PupilMarks{}}
	for _, pupil := range t.pupilsFor(asker) {
		row := wire.PupilMarks{ID: pupil.ID, Name: pupil.Name, Here: pupil.connected(), Lists: []wire.ListMark{}}
		if t.teaches(asker) {
			row.Pictures = slices.Clone(pupil.SignIn.Pictures[:])
		}
		book.Pupils = append(book.Pupils, row)
	}
	for _, list := range t.Class.Lists {
		all := t.marksOf(list, env)
		for i := range book.Pupils {
			if row := &book.Pupils[i]; len(all[row.ID]) > 0 {
				row.Lists = append(row.Lists, list.sumUp(all[row.ID]))
			}
		}
	}
	return book, nil
}

func (l classList) sumUp(marks map[int]mark) wire.ListMark {
	sum := wire.ListMark{List: l.Number}
	for _, m := range marks {
		if m.counts() {
			sum.Done++
		}
		if m.right(l.Spell) {
			sum.Right++
		}
	}
	return sum
}

// listReport is one list by words. A pupil gets no word that they have yet to find or to spell.
func (t *table) listReport(asker *seat, number int, env Env) (any, *wire.Error) {
	list, refusal := t.classList(number)
	if refusal != nil {
		return nil, refusal
	}
	all, pupils := t.marksOf(list, env), t.pupilsFor(asker)
	var results []result
	for i, entry := range list.entries(env) {
		if !t.teaches(asker) && !all[asker.ID][i].counts() {
			continue
		}
		word := result{Number: i + 1, Word: entry.Word, Outcome: wire.Unplayed, Spell: list.Spell}
		results = append(results, word)
		for _, pupil := range pupils {
			if m, played := all[pupil.ID][i]; played {
				results = append(results, word.of(pupil, m))
			}
		}
	}
	return reportOf(results, pupils), nil
}
