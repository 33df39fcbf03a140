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
	script := s.notifying.commit
	if w.ClearPages {
		script = s.notifying.commitClearingPages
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

// writeCommand lays out the arguments that write.lua describes.
func (s *Store) writeCommand(script *script, w store.Write, since int64) *command {
	commit := codec.Commit{Notice: store.Notice{Record: w.Record, Parent: w.Parent}, Seq: w.Seq}
	channel := s.channel(w.Code)
	if w.Quiet {
		channel, commit.Events = "", nil // only a notice needs them in the commit; a load reads the ring
	}
	lifetime := milliseconds(w.Lifetime)
	if w.MayKeepExpiry && script != createScript {
		lifetime = 0
	}
	oldest := codec.OldestKept(w)
	var dropped []any
	for seq := max(w.Seq-store.RingSize+1, 0); seq < oldest; seq++ {
		dropped = append(dropped, slot(seq))
	}
	args := append(make([]any, 0, 16),
		since, encodeCommitID(w.Parent), lifetime, channel, len(dropped),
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
