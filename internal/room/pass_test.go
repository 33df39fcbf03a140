package room_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"testing"

	"hangmand/internal/room"
)

func TestAKeyThatAnOldReleaseHandedOutSignsNoPass(t *testing.T) {
	const key, unsigned = "00112233445566778899aabb", "0123456789abcdef.01234567"
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(unsigned))
	forged := unsigned + "." + hex.EncodeToString(mac.Sum(nil)[:12])

	stored, err := os.ReadFile("testdata/format1/classic.json")
	if err != nil {
		t.Fatal(err)
	}
	lockedWithKey := func(stored []byte, was, format int) *room.State {
		state, err := room.Decode([]byte(strings.Replace(string(stored), fmt.Sprintf(`{"v":%d,`, was), fmt.Sprintf(`{"v":%d,"l":true,"y":%q,`, format, key), 1)))
		if err != nil {
			t.Fatal(err)
		}
		return state
	}
	if today := lockedWithKey(seated(t, nil, "Ana").stored, 3, 3); !today.Issued(forged) {
		t.Fatal("the test does not sign as a room does")
	}
	env := newWorld(t).env
	for _, format := range []int{1, 2} {
		opened := lockedWithKey(stored, 1, format)
		withNewKey := opened.PreparePasses(env).State
		for _, pass := range []string{key, forged} {
			if opened.AdmitsWatcher(pass) == nil || withNewKey.AdmitsWatcher(pass) == nil {
				t.Errorf("a locked room of format %d admits %s", format, pass)
			}
		}
		if refusal := withNewKey.AdmitsWatcher(withNewKey.NewPass(env)); refusal != nil {
			t.Errorf("a room of format %d refuses its own pass: %v", format, refusal)
		}
	}
}
