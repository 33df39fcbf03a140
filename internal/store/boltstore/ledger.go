package boltstore

import (
	"context"
	"encoding/binary"
	"errors"

	"hangmand/internal/store"
)

var _ store.Ledger = (*Store)(nil)

// Amend implements store.Ledger.
func (s *Store) Amend(ctx context.Context, network string, amendments []store.Amendment) (int64, error) {
	var total int64
	var err error
	if len(amendments) == 0 {
		err = s.view(ctx, func(t tables) error { total = t.entry(network, ""); return nil })
	} else {
		_, err = s.write(ctx, "", func(t tables) (_ outcome, err error) {
			total, err = t.amend(network, amendments)
			return outcome{}, err
		})
	}
	if err != nil {
		return 0, err // and total is left alone, since a write that timed out may still run
	}
	return total, nil
}

func (t tables) amend(network string, amendments []store.Amendment) (total int64, err error) {
	total = t.entry(network, "")
	for _, a := range amendments {
		if before := t.entry(network, a.Code); a.If == 0 || a.If == before {
			after := max(before+a.Add, 0)
			total += after - before
			err = errors.Join(err, t.putEntry(network, a.Code, after))
		}
	}
	return total, errors.Join(err, t.putEntry(network, "", total))
}

// Entries implements store.Ledger.
func (s *Store) Entries(ctx context.Context, network string) (map[string]int64, error) {
	entries, prefix := map[string]int64{}, keyPrefix(network)
	err := s.view(ctx, func(t tables) error {
		for key, value := range withPrefix(t.ledger, prefix) {
			entries[string(key[len(prefix):])], _ = binary.Varint(value)
		}
		return nil
	})
	delete(entries, "")
	return entries, err
}

// Networks implements store.Ledger.
func (s *Store) Networks(ctx context.Context) (networks []string, err error) {
	err = s.view(ctx, func(t tables) error {
		return t.ledger.ForEach(func(key, _ []byte) error {
			if length, start := binary.Uvarint(key); uint64(len(key)-start) == length { // no code follows, so this is a total
				networks = append(networks, string(key[start:]))
			}
			return nil
		})
	})
	return networks, err
}

// Sizes implements store.Ledger.
func (s *Store) Sizes(ctx context.Context, codes []string) ([]int64, error) {
	sizes := make([]int64, len(codes))
	// A transaction for each room, since a long one would stop the file from growing.
	for i, code := range codes {
		err := s.view(ctx, func(t tables) error {
			if t.head(code).id != 0 {
				sizes[i] = t.sizeOf(code)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return sizes, nil
}

// entry returns a network's bytes in a room, or its total for an empty code.
func (t tables) entry(network, code string) int64 {
	bytes, _ := binary.Varint(t.ledger.Get(append(keyPrefix(network), code...)))
	return bytes
}

func (t tables) putEntry(network, code string, bytes int64) error {
	key := append(keyPrefix(network), code...)
	if bytes <= 0 {
		return t.ledger.Delete(key)
	}
	return t.ledger.Put(key, binary.AppendVarint(nil, bytes))
}
