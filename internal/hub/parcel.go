package hub

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// A parcel is bytes on their way from one of a player's devices to another. The store keeps
// it as it would a room, so it expires, is erased and is paid for in the same way. It is
// sealed under a key that only the player keeps.

const parcelLifetime = time.Hour

// parcelCodes are too long for a room's, so no command can name one.
var parcelCodes = regexp.MustCompile(`^PARCEL[0-9A-F]{32}$`)

func parcelCode(key string) string { return fmt.Sprintf("PARCEL%X", derive(key, "parcel code")[:16]) }

func parcelSeal(key string) cipher.AEAD {
	block, _ := aes.NewCipher(derive(key, "parcel seal")) // 32 bytes are a valid key
	seal, _ := cipher.NewGCMWithRandomNonce(block)        // and AES a valid block
	return seal
}

// StoreParcel keeps contents for an hour, and returns the key that finds and opens them.
func (h *Hub) StoreParcel(payer Account, contents []byte) (key string, _ *wire.Error) {
	key = rand.Text()
	write := store.Write{
		Record:   store.Record{ID: randomCommitID(), State: parcelSeal(key).Seal(nil, nil, contents, nil)},
		Code:     parcelCode(key),
		Lifetime: parcelLifetime,
	}
	return key, h.withSpace(payer, write.Code, len(write.State)+roomOverhead, func() *wire.Error {
		if h.cfg.Store.Create(h.ctx, write) != nil {
			return unavailable()
		}
		return nil
	})
}

// OpenParcel returns what StoreParcel was given. One that has expired or is damaged is not found.
func (h *Hub) OpenParcel(ctx context.Context, key string) (contents []byte, found bool, _ *wire.Error) {
	record, err := h.cfg.Store.Load(ctx, parcelCode(key), 0)
	switch {
	case errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrDamaged):
		return nil, false, nil
	case err != nil:
		return nil, false, unavailable()
	}
	contents, err = parcelSeal(key).Open(nil, nil, record.State, nil)
	return contents, err == nil, nil
}
