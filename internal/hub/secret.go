package hub

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
)

// A player's one secret gives all their tokens and their own rooms' codes. None of
// those leads back to it, so a token that gets out opens only its own seat.

func tokenFor(secret, code string) string {
	return base64.RawURLEncoding.EncodeToString(derive(secret, "seat", code)[:24])
}

// todayCode is longer than the codes that people type, so it is never another room's.
func todayCode(secret, date, language string) string {
	code := derive(secret, "today", date, language)[:maxCodeLength]
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

func derive(secret string, parts ...string) []byte {
	mac := hmac.New(sha256.New, []byte(secret))
	for _, part := range parts {
		mac.Write([]byte(strconv.Quote(part)))
	}
	return mac.Sum(nil)
}
