package limit

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/wire"
)

func TestReadingARate(t *testing.T) {
	for text, want := range map[string]Rate{"40/2s": {40, 2 * time.Second}, "1/1h": {1, time.Hour}, "0": {}} {
		got := Rate{9, 9}
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "40", "40/s", "-1/1s", "0/1s", "1/0s", "fast"} {
		if new(Rate).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestAddressesAreForgottenOnlyOnceTheyOweNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(Config{Uploads: Rate{1, time.Hour}})
		address := func(i byte) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, i}) }
		for i := range byte(100) {
			if allowance, _ := gate.Connect(address(i)); i > 0 {
				allowance.Release()
			}
		}
		_ = gate.Upload(address(1), 0)
		<-time.After(2 * pruneEvery)
		if refusal := gate.Upload(address(1), 0); refusal == nil || len(gate.addresses) != 2 {
			t.Errorf("%d addresses are kept, and the upload got %v", len(gate.addresses), refusal)
		}
	})
}

func TestMissesMadeAtOnceAreAllPaidFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		allowance, _ := NewGate(Config{FailedJoins: Rate{1, time.Second}}).Connect(netip.MustParseAddr("192.0.2.1"))
		for range 10 {
			_ = allowance.Refused(wire.Join, wire.Refuse(wire.RoomNotFound, "No."))
		}
		if refusal := allowance.MayTryCode(); refusal == nil || refusal.RetryAfter != 10_000 {
			t.Errorf("got %+v", refusal)
		}
	})
}
