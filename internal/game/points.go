package game

// Points holds every number of the scoring. Rooms pay from it and the terminal
// states the rules from it. A test copies it to web/app/net/rules.json for the page.
var Points = struct {
	Cell     int   `json:"cell"`     // for each that a move reveals on a shared board
	Letter   int   `json:"letter"`   // with buzz or a blind vote, for a hit however many cells it turns
	Solvers  []int `json:"solvers"`  // with buzz, by place; the last is for all later ones too
	Friend   int   `json:"friend"`   // to a word's writer, for each player who gets it
	Miss     int   `json:"miss"`     // to a setter, for each chance lost on a word that is found
	Word     int   `json:"word"`     // found on one's own board
	Chance   int   `json:"chance"`   // for each that is left then
	AllCells int   `json:"allCells"` // shared out over the cells of a word that is not found
	Places   []int `json:"places"`   // for the first to finish a race
	Finale   int   `json:"finale"`   // times all of these, in the last round
}{
	Cell: 10, Letter: 10, Solvers: []int{100, 70, 50, 40}, Friend: 30, Miss: 10,
	Word: 50, Chance: 10, AllCells: 40, Places: []int{30, 20, 10}, Finale: 2,
}
