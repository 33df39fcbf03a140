package wire

import "fmt"

// Code is the kind of a refusal. The set is fixed; a Reason adds detail.
type Code string

// The error codes.
const (
	BadRequest     Code = "bad_request"
	BadName        Code = "bad_name"
	NameTaken      Code = "name_taken"
	BadSettings    Code = "bad_settings"
	NoWords        Code = "no_words"
	RoomNotFound   Code = "room_not_found"
	RoomFull       Code = "room_full"
	BadToken       Code = "bad_token"
	NotInRoom      Code = "not_in_room"
	AlreadyInRoom  Code = "already_in_room"
	NotHost        Code = "not_host"
	NotPlaying     Code = "not_playing"
	AlreadyPlaying Code = "already_playing"
	NotYourTurn    Code = "not_your_turn"
	StaleRound     Code = "stale_round"
	BadLetter      Code = "bad_letter"
	AlreadyUsed    Code = "already_used"
	RateLimited    Code = "rate_limited"
	Unavailable    Code = "unavailable" // the outcome is unknown: send the same command again
)

// Reason narrows a Code, so that a client can say why in its own language.
type Reason string

// The reasons, each with the codes that it narrows.
const (
	WasKicked       Reason = "kicked"            // bad_token
	RoomLocked      Reason = "locked"            // room_full
	TooManyWatchers Reason = "too_many_watchers" // room_full
	RudeText        Reason = "rude"              // bad_name, bad_request
	ChatOff         Reason = "chat_off"          // bad_request
	WrongMode       Reason = "wrong_mode"        // bad_request, bad_settings
	NeedsPlayers    Reason = "needs_players"     // bad_request
	UnplayableWord  Reason = "unplayable_word"   // bad_request
	TextTooLong     Reason = "too_long"          // bad_request, bad_settings
	GamePaused      Reason = "paused"            // not_playing
	FixedSettings   Reason = "fixed_settings"    // not_host
	PublicOwnList   Reason = "public_own_list"   // bad_settings
	PublicTeacher   Reason = "public_teacher"    // bad_settings
	TooFewSeats     Reason = "too_few_seats"     // bad_settings
	NoPublicRooms   Reason = "no_public_rooms"   // bad_settings, bad_request
	DamagedRoom     Reason = "damaged"           // room_not_found
	TooManyRooms    Reason = "too_many_rooms"    // rate_limited
	TooManySockets  Reason = "too_many_sockets"  // rate_limited
	TooManyMisses   Reason = "too_many_misses"   // rate_limited: room codes that do not exist

	Badge           Reason = "badge"            // bad_name: it imitates the mark of a host or a teacher
	WasBarred       Reason = "barred"           // not_your_turn
	SitsOut         Reason = "sits_out"         // not_your_turn: the player has no part in this round, or not yet
	DoesNotFit      Reason = "does_not_fit"     // bad_request
	Spoiler         Reason = "spoiler"          // bad_request
	NoLetter        Reason = "no_letter"        // bad_request: a whole word without one
	NoSuchPlayer    Reason = "no_such_player"   // bad_request
	PlayerAway      Reason = "player_away"      // bad_request
	NoVoteOut       Reason = "no_vote_out"      // bad_request: a bot, or the voter's own address
	NoneMissed      Reason = "none_missed"      // bad_request
	BoardDone       Reason = "board_done"       // not_playing
	NoMoreWords     Reason = "no_more_words"    // not_playing
	WordUnfinished  Reason = "word_unfinished"  // already_playing
	StaleTurn       Reason = "stale_turn"       // stale_round
	WordTried       Reason = "word_tried"       // already_used
	AddressSeats    Reason = "address_seats"    // room_full
	PublicChallenge Reason = "public_challenge" // bad_settings
	TooManyWords    Reason = "too_many_words"   // bad_settings
	StoreFull       Reason = "store_full"       // rate_limited
	TooMuchStored   Reason = "too_much_stored"  // rate_limited: the address has used its day's bytes, or its share of the store
	AudienceOnly    Reason = "audience_only"    // room_full: there is no seat, but a watcher can vote
	AddressVotes    Reason = "address_votes"    // rate_limited: the address has cast its share of this ballot
	StandIn         Reason = "stand_in"         // not_host: only the room's owner may
	LastCall        Reason = "last_call"        // not_playing, bad_request
	WordsWaiting    Reason = "words_waiting"    // bad_settings: some players' words would not be played
	ResultsFull     Reason = "results_full"     // room_full
	GroupFull       Reason = "group_full"       // room_full
	WrongPictures   Reason = "wrong_pictures"   // bad_token, rate_limited
	SignIn          Reason = "sign_in"          // bad_token
	NoSuchList      Reason = "no_such_list"     // bad_request
	ListClosed      Reason = "list_closed"      // not_playing
	WrongDate       Reason = "wrong_date"       // bad_settings
)

// Error is a refusal, with a sentence that a player can read.
type Error struct {
	Code       Code   `json:"code,omitempty"`
	Reason     Reason `json:"reason,omitempty"`
	Problem    string `json:"problem,omitempty"` // of an unplayable word, as in a word list's skipped lines
	Message    string `json:"message,omitempty"`
	RetryAfter int64  `json:"retryAfter,omitempty"` // milliseconds
}

// Refuse makes an Error.
func Refuse(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Because sets the reason and returns e.
func (e *Error) Because(reason Reason) *Error {
	e.Reason = reason
	return e
}

func (e *Error) Error() string { return e.Message }

// CloseCode says why the server closed a socket.
type CloseCode int

// The close codes. From CloseReplaced on, a client does not reconnect by itself.
const (
	CloseProtocol   CloseCode = 1002
	CloseBinary     CloseCode = 1003
	CloseBadUTF8    CloseCode = 1007
	ClosePolicy     CloseCode = 1008
	CloseTooBig     CloseCode = 1009
	CloseInternal   CloseCode = 1011
	CloseRestarting CloseCode = 1012
	CloseReplaced   CloseCode = 4001
	CloseKicked     CloseCode = 4002
	CloseRoomGone   CloseCode = 4003
)

// Final reports whether a client must stay away after this close.
func (c CloseCode) Final() bool { return c >= CloseReplaced && c <= CloseRoomGone }
