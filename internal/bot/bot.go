// Package bot picks letters for computer players, from the visible board and a
// general word list alone.
package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hangmand/internal/bot/solver"
	"hangmand/internal/wire"
)

// minVocabulary is the smallest list in which a bot looks words up. Rooms draw
// from the same list, so with a few hundred words a bot would know the answer
// after a letter or two. It then goes only by how common each letter is.
const minVocabulary = 5000

// Board is what a guesser sees.
type Board struct {
	Mask    []string
	Used    []string
	Chances int
}

// Choose returns a key that is not used yet; the board must leave one. The same
// seed gives the same key.
func Choose(level wire.BotLevel, list *solver.Index, board Board, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	careless := level == wire.Easy || level == wire.Medium && random.IntN(2) == 0
	if careless {
		return hunch(list, board, random)
	}
	if list.Size() >= minVocabulary {
		field := list.Fit(board.Mask, board.Used)
		key, found := field.Likeliest()
		if level == wire.Hard {
			key, found = field.Safest(board.Chances)
		}
		if found {
			return key
		}
	}
	return slices.MaxFunc(unused(list, board), func(a, b string) int { return cmp.Compare(list.Holding(a), list.Holding(b)) })
}

// hunch picks at random, and favours common letters about as people do.
func hunch(list *solver.Index, board Board, random *rand.Rand) string {
	var picked string
	var total int64
	for _, key := range unused(list, board) {
		holding := int64(list.Holding(key))
		weight := holding*holding + 1
		if total += weight; random.Int64N(total) < weight {
			picked = key
		}
	}
	return picked
}

func unused(list *solver.Index, board Board) []string {
	return slices.DeleteFunc(slices.Clone(list.Alphabet()), func(key string) bool { return slices.Contains(board.Used, key) })
}
