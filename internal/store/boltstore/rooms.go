package boltstore

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"hangmand/internal/store"
)

// sweepBatch is how many rooms one transaction removes. Moves wait for it, so it is small.
const sweepBatch = 100

// Create implements store.Rooms.
func (s *Store) Create(ctx context.Context, w store.Write) error {
	_, err := s.write(ctx, w.Code, func(t tables) (outcome, error) {
		switch t.head(w.Code).id {
		case 0:
			// An expired room may not have been swept yet.
			return outcome{}, errors.Join(t.remove(w.Code), t.put(w))
		case w.ID: // sent twice, and stored the first time
			return outcome{}, nil
		}
		return outcome{refusal: store.ErrExists}, nil
	})
	return err
}

// Commit implements store.Rooms.
func (s *Store) Commit(ctx context.Context, w store.Write, since int64) (*store.Record, error) {
	return s.write(ctx, w.Code, func(t tables) (outcome, error) {
		switch t.head(w.Code).id {
		case 0:
			return outcome{refusal: store.ErrNotFound}, nil
		case w.Parent:
			if w.Quiet {
				return outcome{}, t.put(w)
			}
			return outcome{notice: &store.Notice{Record: w.Record, Parent: w.Parent}}, t.put(w)
		case w.ID: // sent twice, and stored the first time
			return outcome{}, nil
		}
		return conflict(t.read(w.Code, since)), nil
	})
}

func conflict(current store.Record, err error) outcome {
	if err != nil {
		return outcome{refusal: err}
	}
	return outcome{conflict: &current}
}

// Load implements store.Rooms.
func (s *Store) Load(ctx context.Context, code string, since int64) (record store.Record, err error) {
	err = s.view(ctx, func(t tables) (err error) {
		record, err = t.read(code, since)
		return err
	})
	return record, err
}

// Words implements store.Rooms.
func (s *Store) Words(ctx context.Context, code string) (words []byte, err error) {
	err = s.view(ctx, func(t tables) error {
		if t.head(code).id == 0 {
			return store.ErrNotFound
		}
		words = bytes.Clone(t.words.Get([]byte(code)))
		return nil
	})
	return words, err
}

// Check implements store.Rooms. It gives a room a few minutes more than its
// lifetime, so that the checks in those minutes need not write to the disk.
func (s *Store) Check(ctx context.Context, probes []store.Probe) ([]store.CommitID, error) {
	ids := make([]store.CommitID, len(probes))
	var due []store.Probe
	err := s.view(ctx, func(t tables) error {
		for i, p := range probes {
			h := t.head(p.Code)
			ids[i] = h.id
			if h.endsWithin(p.Lifetime, t.now) {
				due = append(due, p)
			}
		}
		return nil
	})
	if err == nil && len(due) > 0 {
		_, err = s.write(ctx, "", func(t tables) (_ outcome, err error) {
			for _, p := range due {
				if h := t.head(p.Code); h.endsWithin(p.Lifetime, t.now) {
					err = errors.Join(err, t.putHead(p.Code, head{h.id, t.now.Add(withSlack(p.Lifetime))}))
				}
			}
			return outcome{}, err
		})
	}
	if err != nil {
		return nil, err
	}
	return ids, nil
}

func (h head) endsWithin(d time.Duration, now time.Time) bool {
	return h.id != 0 && h.expiry.Sub(now) < d
}

func withSlack(lifetime time.Duration) time.Duration {
	return lifetime + min(lifetime/10, 10*time.Minute)
}

// Delete implements store.Rooms.
func (s *Store) Delete(ctx context.Context, code string) error {
	_, err := s.write(ctx, code, func(t tables) (outcome, error) {
		if t.head(code).id == 0 {
			return outcome{refusal: store.ErrNotFound}, nil
		}
		return outcome{notice: &store.Notice{}}, t.remove(code)
	})
	return err
}

// sweep frees the space of all that has expired.
func (s *Store) sweep(ctx context.Context) error {
	s.leases.sweep(s.now())
	s.tallies.sweep(s.now())
	s.directory.sweep(s.now())
	var expired []string
	err := s.view(ctx, func(t tables) error {
		return t.heads.ForEach(func(code, value []byte) error {
			if t.decodeHead(value).id == 0 {
				expired = append(expired, string(code))
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	for codes := range slices.Chunk(expired, sweepBatch) {
		_, err := s.write(ctx, "", func(t tables) (_ outcome, err error) {
			for _, code := range codes {
				if t.head(code).id == 0 { // else the code has a new room by now
					err = errors.Join(err, t.remove(code))
				}
			}
			return outcome{}, err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
