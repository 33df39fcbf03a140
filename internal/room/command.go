package room

import (
	"slices"

	"hangmand/internal/wire"
)

// rule carries out one type of command. If it refuses, its event means nothing.
type rule func(e *edit, sender *seat, cmd wire.Command) (wire.Event, *wire.Error)

var playerRules = map[wire.CommandType]rule{
	wire.Guess:     (*edit).move,
	wire.Solve:     (*edit).move,
	wire.Vote:      (*edit).move,
	wire.SetWord:   (*edit).move,
	wire.Next:      (*edit).move,
	wire.Chat:      (*edit).chat,
	wire.React:     (*edit).react,
	wire.Rename:    (*edit).rename,
	wire.SetAvatar: (*edit).setAvatar,
	wire.SetTeam:   (*edit).setTeam,
	wire.VoteOut:   (*edit).voteOut,
	wire.Back:      (*edit).back,
	wire.Leave:     (*edit).leave,

	wire.Typing:     (*edit).typing,
	wire.GiveUp:     (*edit).giveUp,
	wire.WriteWord:  (*edit).writeWord,
	wire.AskRematch: (*edit).askRematch,
	wire.Spell:      (*edit).spell,
	wire.PlayLive:   (*edit).playLive,
	wire.Rest:       (*edit).restOnRequest,
	wire.OpenList:   (*edit).openList,
}

// hostRules are the commands that checkPower guards.
var hostRules = map[wire.CommandType]rule{
	wire.Start:     (*edit).start,
	wire.Configure: (*edit).configure,
	wire.Pause:     (*edit).pause,
	wire.Unpause:   (*edit).unpause,
	wire.SkipTurn:  (*edit).skipTurn,
	wire.SkipWord:  (*edit).skipWord,
	wire.Finish:    (*edit).finishRound,
	wire.Kick:      (*edit).kick,
	wire.Readmit:   (*edit).readmit,
	wire.Lock:      (*edit).lock,
	wire.Unlock:    (*edit).lock,
	wire.MakeHost:  (*edit).makeHost,
	wire.AddBot:    (*edit).addBot,

	wire.RemoveWatchers: (*edit).removeWatchers,

	wire.AddPupils:   (*edit).addPupils,
	wire.NewPictures: (*edit).newPictures,
	wire.GiveList:    (*edit).giveList,
	wire.SetList:     (*edit).setList,
	wire.DropList:    (*edit).dropList,
}

// lapsing are the commands, beside the moves, that mean something else once another
// round has begun: a start for the final would begin a rematch. One that names a
// round is refused in any other.
var lapsing = []wire.CommandType{
	wire.Start, wire.Pause, wire.Unpause, wire.Configure, wire.SetTeam, wire.AddBot, wire.AskRematch, wire.Typing,
}

// Apply carries out a player's command, which came in on link. A command whose
// id was reached before changes nothing and is not refused.
func (s *State) Apply(player string, link Link, cmd wire.Command, env Env) (Change, *wire.Error) {
	sender := s.table.seat(player)
	if sender == nil || !sender.isPerson() || sender.link() != link {
		return Change{}, refuseStranger()
	}
	if cmd.ID <= sender.LastID {
		return Change{State: s}, nil
	}
	e, wasIdle := s.edit(env), sender.Idle
	sender = e.seat(player)
	sender.LastID = cmd.ID
	if wasIdle {
		sender.wake()
	}
	event, refusal := e.apply(sender, cmd)
	if refusal != nil {
		return Change{}, refusal
	}
	if wasIdle && event.Kind == "" {
		event = sender.presence()
	}
	e.conclude(event)
	return e.finish(), nil
}

func (e *edit) apply(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRoundNumber(cmd); refusal != nil && slices.Contains(lapsing, cmd.Type) {
		return noEvent, refusal
	}
	if run, known := playerRules[cmd.Type]; known {
		return run(e, sender, cmd)
	}
	run, known := hostRules[cmd.Type]
	if !known {
		return noEvent, wire.Refuse(wire.BadRequest, "The command %.40q does not change a room.", cmd.Type)
	}
	if refusal := e.checkPower(sender, cmd.Type); refusal != nil {
		return noEvent, refusal
	}
	return run(e, sender, cmd)
}

// back has nothing to do, since every command wakes its sender.
func (*edit) back(*seat, wire.Command) (wire.Event, *wire.Error) { return noEvent, nil }

func (e *edit) leave(sender *seat, _ wire.Command) (wire.Event, *wire.Error) {
	if sender.isPupil() {
		return e.signOut(sender), nil
	}
	if sender.ID == e.Owner && e.absence() == waits {
		e.AbsentOwner = &absentOwner{Name: sender.Name, Token: sender.Token}
	}
	return e.unseat(sender, wire.Left), nil
}

func refuseStranger() *wire.Error {
	return wire.Refuse(wire.NotInRoom, "You need a seat in this room to do that.")
}
