package main

import "strings"

// level is the display name of a graded pack.
type level string

const (
	easy   level = "Easy"
	medium level = "Medium"
	hard   level = "Hard"
)

// grade weighs how well a word is known against what it costs to find.
func grade(f familiarity, misses int) level {
	switch {
	case f == everyday && misses <= 2:
		return easy
	case f == familiar && misses >= 3, f == common && misses >= 5:
		return hard
	}
	return medium
}

// misses returns how many wrong letters each word costs a guesser who knows the
// whole list, and always tries the letter that most of the possible words have.
func misses(words []string) map[string]int {
	byLength := map[int][]string{}
	for _, word := range words {
		byLength[len(word)] = append(byLength[len(word)], word)
	}
	cost := map[string]int{}
	for _, possible := range byLength {
		play(possible, "", cost)
	}
	return cost
}

// play guesses on for all the words that look alike after the letters used so far.
func play(possible []string, used string, cost map[string]int) {
	if len(possible) == 1 {
		return
	}
	letter := bestLetter(possible, used)
	byBoard := map[string][]string{}
	for _, word := range possible {
		board := strings.Map(func(r rune) rune {
			if r == letter {
				return r
			}
			return '_'
		}, word)
		byBoard[board] = append(byBoard[board], word)
		if !strings.ContainsRune(word, letter) {
			cost[word]++
		}
	}
	for _, alike := range byBoard {
		play(alike, used+string(letter), cost)
	}
}

// bestLetter breaks a tie by how common the letters are in English.
func bestLetter(possible []string, used string) rune {
	best, most := rune(0), 0
	for _, letter := range "eariotnslcudpmhgbfywkvxzjq" {
		if strings.ContainsRune(used, letter) {
			continue
		}
		count := 0
		for _, word := range possible {
			if strings.ContainsRune(word, letter) {
				count++
			}
		}
		if count > most {
			best, most = letter, count
		}
	}
	return best
}
