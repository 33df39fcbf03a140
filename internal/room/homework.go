package room

import (
	"encoding/json"
	"slices"

	"hangmand/internal/wire"
)

// A pupil's homework is on their seat while they are at it, so it needs no round and
// goes on during a lesson. It becomes a page when they finish it or open another list.

const (
	// maxRevision is how many words of an earlier list may come before a list's own.
	maxRevision = 5
	// lookBack is how many lists back "last time" may be, for a pupil who was absent.
	lookBack = 4
)

// work is one pupil's run through a list. It is replaced, never changed in place.
type work struct {
	List     int         `json:"l"`
	Practice bool        `json:"p,omitzero"`  // it is never marked
	Order    []int       `json:"o"`           // indexes among all the class's words
	Marks    []shortMark `json:"m,omitempty"` // for the first words of Order
	Board    ownBoard    `json:"b,omitzero"`
}

// index is the place in Order of the word on the board.
func (w *work) index() int {
	if w.Board.done() {
		return len(w.Marks) - 1
	}
	return len(w.Marks)
}

func (w *work) mustSpell(list classList) bool {
	return list.Spell && w.Board.done() && w.Board.Typed == ""
}

func (w *work) finished(list classList) bool {
	return len(w.Marks) == len(w.Order) && !w.mustSpell(list)
}

func (w *work) possible(list classList) bool {
	return 0 <= w.index() && w.index() < len(w.Order) && w.Board.possible(list.rules())
}

// entry reports false if the class's words lack it, which takes damage.
func (w *work) entry(list classList, env Env) (wire.Entry, bool) {
	if i := w.Order[w.index()]; 0 <= i && i < len(env.List) {
		return env.List[i], languageOf(list.Language).Playable(env.List[i].Word) == nil
	}
	return wire.Entry{}, false
}

// rules are what an own board needs of a round.
func (l classList) rules() *round {
	return &round{Language: l.Language, FullChances: l.Chances, ClueIn: l.ClueAfter}
}

// workOn returns a pupil's marked run through a list, from their seat or its page, or nil.
func workOn(list classList, pupil *seat, env Env) *work {
	if w := pupil.Work; w != nil && w.List == list.Number && !w.Practice {
		return w
	}
	var w work
	if json.Unmarshal(env.Results[list.pageName(pupil.ID)], &w) != nil || w.List != list.Number || !w.possible(list) {
		return nil
	}
	return &w
}

// openList goes on with a pupil's homework, or deals it. Practice comes only after
// the first attempt, which it would otherwise give away.
func (e *edit) openList(pupil *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	list, refusal := e.classList(cmd.List)
	if refusal != nil {
		return noEvent, refusal
	}
	if !pupil.isPupil() {
		return noEvent, refuseSittingOut()
	}
	w := workOn(list, pupil, e.env)
	if w == nil {
		w = &work{List: list.Number, Order: e.orderFor(pupil, list)}
	}
	switch {
	case w.finished(list) && !cmd.Again:
		return noEvent, wire.Refuse(wire.NotPlaying, "You have finished this list.").Because(wire.NoMoreWords)
	case w.finished(list):
		w = &work{List: list.Number, Practice: true, Order: e.shuffled(list)}
	case !list.isOpen(e.env.Now):
		return noEvent, refuseClosedList()
	}
	if pupil.Work != w {
		e.putAwayWork(pupil)
		pupil.Work = w
	}
	return noEvent, nil
}

func refuseClosedList() *wire.Error {
	return wire.Refuse(wire.NotPlaying, "This list is closed. Your teacher can open it again.").Because(wire.ListClosed)
}

func (e *edit) shuffled(list classList) []int {
	order, seed := make([]int, list.Words), e.env.randomSeed()
	for i := range order {
		order[i] = list.From + e.env.Words.Draw(list.Words, seed, i)
	}
	return order
}

// orderFor leaves out the words that have a mark from a lesson. The pupil's misses
// from last time come first: as revision, or in earnest if this list has them too.
func (e *edit) orderFor(pupil *seat, list classList) []int {
	marked := e.marksOf(list, e.env)[pupil.ID]
	order := slices.DeleteFunc(e.shuffled(list), func(i int) bool { return i >= len(e.env.List) || marked[i-list.From].counts() })
	if len(order) == 0 {
		return nil
	}
	var first []int
	revised := 0
	for _, missed := range e.lastMisses(pupil, list) {
		sameWord := func(i int) bool { return e.env.List[i].Word == e.env.List[missed].Word }
		if at := slices.IndexFunc(order, sameWord); at >= 0 {
			first, order = append(first, order[at]), slices.Delete(order, at, at+1)
		} else if revised++; revised <= maxRevision {
			first = append(first, missed)
		}
	}
	return append(first, order...)
}

// lastMisses are the words that a pupil got wrong in the latest list that they
// played before this one, as indexes among all the class's words.
func (e *edit) lastMisses(pupil *seat, list classList) (missed []int) {
	earlier := without(e.Class.Lists, func(l classList) bool { return l.Number >= list.Number || l.Language != list.Language })
	for _, last := range slices.Backward(lastOf(earlier, lookBack)) {
		marks := e.marksOf(last, e.env)[pupil.ID]
		for i := range last.entries(e.env) {
			if m := marks[i]; m.counts() && !m.right(last.Spell) {
				missed = append(missed, last.From+i)
			}
		}
		if len(marks) > 0 {
			break
		}
	}
	return missed
}

func (e *edit) putAwayWork(pupil *seat) {
	w := pupil.Work
	if pupil.Work = nil; w != nil && !w.Practice {
		list, _ := e.classList(w.List) // a seat's work goes with its list
		e.record(list.pageName(pupil.ID), w)
	}
}

// putAwayFinishedWork keeps last week out of the state, for pupils who never left
// their last word. One who is here may still be reading it.
func (e *edit) putAwayFinishedWork() {
	for _, pupil := range e.members() {
		if pupil.Work == nil || pupil.connected() {
			continue
		}
		if list, _ := e.classList(pupil.Work.List); pupil.Work.finished(list) {
			e.putAwayWork(pupil)
		}
	}
}

// doHomework carries out a guess, solve, spell or next that names a list.
func (e *edit) doHomework(pupil *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	list, refusal := e.classList(cmd.List)
	if refusal != nil {
		return noEvent, refusal
	}
	if pupil.Work == nil || pupil.Work.List != list.Number {
		return noEvent, wire.Refuse(wire.NotPlaying, "Open this list first.").Because(wire.SitsOut)
	}
	w := *pupil.Work
	entry, found := w.entry(list, e.env)
	switch {
	case !found:
		return noEvent, e.refuseNoWords()
	case !w.Practice && !w.finished(list) && !list.isOpen(e.env.Now):
		return noEvent, refuseClosedList()
	case cmd.Type == wire.Next:
		return noEvent, e.nextWord(pupil, w, list)
	}
	rules, index, wasSpelled := list.rules(), w.index(), w.Board.Typed != ""
	if w.Board, refusal = w.Board.move(rules, entry, cmd, list.Spell); refusal != nil || wasSpelled {
		return noEvent, refusal
	}
	pupil.Work = &w
	if !w.Board.done() {
		return noEvent, nil
	}
	var earned mark // practice and revision only count their words
	if !w.Practice && w.Order[index] >= list.From {
		earned = w.Board.mark(rules, entry)
	}
	w.Marks = append(slices.Clip(w.Marks[:index]), shortMark(earned))
	if w.Practice || w.mustSpell(list) {
		return noEvent, nil
	}
	e.Unplayed = false
	return pupil.event(wire.Progressed), nil
}

func (e *edit) nextWord(pupil *seat, w work, list classList) *wire.Error {
	switch {
	case !w.Board.done() || w.mustSpell(list):
		return refuseUnfinishedWord()
	case w.finished(list):
		e.putAwayWork(pupil)
	default:
		w.Board = ownBoard{}
		pupil.Work = &w
	}
	return nil
}

// workBoard is for a pupil who has a list open.
func (t *table) workBoard(pupil *seat, env Env) *wire.Board {
	w := pupil.Work
	list, _ := t.classList(w.List)
	entry, found := w.entry(list, env)
	if !found {
		return nil
	}
	board := w.Board.viewOf(list.rules(), entry, list.Spell)
	board.List, board.Index, board.Of, board.Practice = list.Number, w.index()+1, len(w.Order), w.Practice
	board.Revision = w.Order[w.index()] < list.From
	if list.Language != t.Settings.Language {
		board.Keyboard = languageOf(list.Language).Keyboard
	}
	if w.Practice || w.finished(list) || list.isOpen(env.Now) {
		board.Moves = w.moves(list)
	}
	return board
}

func (w *work) moves(list classList) []wire.CommandType {
	switch {
	case w.mustSpell(list):
		return []wire.CommandType{wire.Spell}
	case w.Board.done():
		return []wire.CommandType{wire.Next}
	}
	return guessOrSolve
}
