package redisstore

import (
	"context"

	"hangmand/internal/store"
	"hangmand/internal/store/codec"
)

// Create implements store.Rooms.
func (s *Store) Create(ctx context.Context, w store.Write) error {
	if s.masters.avoid(ctx, roomPrefix+w.Code) {
		return store.ErrExists // the caller tries another code, which may fall to another master
	}
	reply, err := s.do(ctx, urgent, s.writeCommand(createScript, w, 0))
	if reply == int64(0) {
		return store.ErrExists
	}
	return err
}

// Commit implements store.Rooms.
func (s *Store) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	if isPlain(w) {
		switch reply, err := s.do(ctx, urgent, plainCommand(w)); {
		case reply == int64(1):
			return nil, nil
		case err != nil && !isWrongType(err):
			return nil, err
		}
		// It wrote nothing, and the full script will say why.
	}
	script := commitScript
	if w.ClearPages {
		script = clearingScript
	}
	reply, err := s.do(ctx, urgent, s.writeCommand(script, w, since))
	if reply == int64(1) {
		return nil, nil
	}
	current, err := decodeRoom(reply, err, since)
	if err != nil {
		return nil, err
	}
	return &current, nil
}

// isPlain reports whether a commit is like most guesses: a state and one event. Its
// shorter script saves Redis a sixth of its work.
func isPlain(w store.Write) bool {
	return w.Quiet && w.MayKeepExpiry && len(w.Events) == 1 && w.Keep == 0 && w.Words == nil && len(w.Pages) == 0 && !w.ClearPages
}

// plainCommand lays out the arguments that plain.lua describes.
func plainCommand(w store.Write) *command {
	event := w.Events[0]
	commit := codec.Commit{Notice: store.Notice{Record: store.Record{ID: w.ID, State: w.State}, Parent: w.Parent}, Seq: w.Seq}
	return plainScript.command(roomPrefix+w.Code,
		encodeCommitID(w.Parent), encodeHead(commit), codec.EncodeCommit(commit), slot(event.Seq), codec.EncodeEvent(event))
}

// writeCommand lays out the arguments that write.lua describes.
func (s *Store) writeCommand(script *script, w store.Write, since int64) *command {
	commit := codec.Commit{Notice: store.Notice{Record: w.Record, Parent: w.Parent}, Seq: w.Seq}
	channel := s.channelPrefix + w.Code
	if w.Quiet {
		channel, commit.Events = "", nil // only a notice needs them in the commit; a load reads the ring
	}
	oldest := codec.OldestKept(w)
	var dropped []any
	for seq := max(w.Seq-store.RingSize+1, 0); seq < oldest; seq++ {
		dropped = append(dropped, slot(seq))
	}
	args := append(make([]any, 0, 16),
		since, encodeCommitID(w.Parent), milliseconds(w.Lifetime), channel, len(dropped),
		headField, encodeHead(commit), commitField, codec.EncodeCommit(commit))
	for _, e := range w.Events {
		if e.Seq >= oldest {
			args = append(args, slot(e.Seq), codec.EncodeEvent(e))
		}
	}
	if w.Words != nil {
		args = append(args, wordsField, w.Words)
	}
	for _, page := range w.Pages {
		args = append(args, pagePrefix+page.Name, codec.EncodePage(page))
	}
	return script.command(roomPrefix+w.Code, append(args, dropped...)...)
}
