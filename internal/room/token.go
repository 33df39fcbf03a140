package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"unicode/utf8"

	"hangmand/internal/wire"
)

// tokenHash is all that a room keeps of a token, so that reading the store
// gives nobody a seat.
type tokenHash string

func hashToken(token string) tokenHash {
	sum := sha256.Sum256([]byte(token))
	return tokenHash(base64.RawURLEncoding.EncodeToString(sum[:16]))
}

func (h tokenHash) matches(other tokenHash) bool {
	return subtle.ConstantTimeCompare([]byte(h), []byte(other)) == 1
}

// CheckSecret holds a player's secret to the length of a token.
func CheckSecret(secret string) *wire.Error {
	if checkToken(secret) != nil {
		return wire.Refuse(wire.BadToken, "A secret has %d to %d characters.", wire.MinTokenLength, wire.MaxTokenLength)
	}
	return nil
}

func checkToken(token string) *wire.Error {
	if n := utf8.RuneCountInString(token); n < wire.MinTokenLength || n > wire.MaxTokenLength {
		return wire.Refuse(wire.BadToken, "A token has %d to %d characters.", wire.MinTokenLength, wire.MaxTokenLength)
	}
	return nil
}
