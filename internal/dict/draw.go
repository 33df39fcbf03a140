package dict

import "math/bits"

// Draw returns which of n words to play on a turn, counted from 0. Each run of
// n turns visits every word once, in a fresh order that the seed decides, and no
// word comes twice running unless it is the only one. So a room stores only the
// seed and the turn, however long its list.
func Draw(n int, seed uint64, turn int) int {
	if n <= 1 {
		return 0
	}
	if n == 2 { // only one order never repeats
		return int((mix(seed) + uint64(turn)) % 2)
	}
	pass, place := turn/n, turn%n
	if pass > 0 && place < 2 && shuffled(n, seed, pass, 0) == shuffled(n, seed, pass-1, n-1) {
		place = 1 - place
	}
	return shuffled(n, seed, pass, place)
}

// shuffled returns what stands at a place in one pass's order. A Feistel network
// permutes the numbers below a power of four; applying it again until the result
// is below n narrows that to a permutation of 0..n-1.
func shuffled(n int, seed uint64, pass, place int) int {
	const rounds = 12
	key := mix(mix(seed) + uint64(pass))
	half := (bits.Len(uint(n-1)) + 1) / 2
	mask := uint64(1)<<half - 1
	for x := uint64(place); ; {
		left, right := x>>half, x&mask
		for round := range uint64(rounds) {
			left, right = right, left^mix(mix(key+round)+right)&mask
		}
		if x = left<<half | right; x < uint64(n) {
			return int(x)
		}
	}
}

// mix is the SplitMix64 step: every bit of the result depends on every bit of x.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
