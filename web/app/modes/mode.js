// What a mode may change about the page. Types only: no browser loads this file.
/** @import { Key } from "../i18n/i18n.js" */
/** @import { Player, Room, RoomEvent, Round, Settings } from "../net/protocol.js" */
/** @import { Purpose } from "../state/purpose.js" */
/** @import { Session } from "../state/session.js" */

/**
 * @typedef {object} Invitation
 * @property {string} [heading]
 * @property {{ id: string, avatar?: number }[]} company
 * @property {string} [shut] Why a newcomer cannot join.
 * @property {string} [watch] The label of the way to look on.
 */

/**
 * Every hook is optional, and one that returns undefined leaves the page as it is in the classic game.
 * No hook decides who may move: the server says that, and `may` in state/roles.js reads it.
 * @typedef {object} Mode
 * @property {Card} [card] Without one, the lobby does not offer the mode.
 * @property {"challenge"} [screen] A screen of its own, which router.js loads in place of the room's.
 * @property {boolean} [ownPace] Nobody waits for anybody: there is no lobby, turn, chat or bot.
 * @property {(settings: Settings) => Purpose} [purpose] What a room in this mode is for.
 * @property {(room: Room) => boolean} [invitesNobody] Whether it is for one, or over.
 * @property {(room: Room) => Invitation} [invitation] What an invite link shows.
 * @property {(session: Session) => Leaving} [leaving]
 * @property {Key} [startCost] What a teacher loses by starting it in a room that has results.
 * @property {"guess" | "vote"} [letterMove] The command that a letter key sends.
 * @property {(session: Session, round: Round) => Round} [view] The round as this viewer plays it, such as
 *   with their own board laid over it. Every part draws this. A new `number` deals new tiles, and
 *   a `fullChances` of 0 hides the picture.
 * @property {(session: Session, signal: AbortSignal, place: Place) => Panel | undefined} [panel]
 * @property {(session: Session, round: Round, letter: string) => KeyMark} [markKey]
 * @property {(session: Session, round: Round) => boolean} [hasMoved] Whether we could move, but are not waited for.
 * @property {(room: Room) => Player[]} [awaited] Those who have yet to move, where the teacher closes each turn.
 * @property {(room: Room) => string} [describeProgress] The heading, in place of the round's number.
 * @property {(session: Session, round: Round) => string | undefined} [remark] A line beside the picture.
 * @property {(session: Session, round: Round) => Player | undefined} [chancesOwner] Named beside the chances.
 * @property {(session: Session, round: Round) => string | undefined} [describeTurn]
 * @property {(session: Session, round: Round) => string | undefined} [describeOutcome]
 * @property {(room: Room, event: RoomEvent) => string | undefined} [describeEvent] Empty keeps it out of the feed.
 * @property {(room: Room, player: Player) => string | undefined} [describePlayer] A note beneath their name.
 * @property {(room: Room, player: Player) => Mark[] | undefined} [track] Small tiles beneath their name.
 * @property {(room: Room, player: Player) => number | "out" | undefined} [finish] Their place, or that they
 *   are out, while the others play on.
 * @property {(settings: Settings) => Key | undefined} [wrongWordCost]
 * @property {(settings: Settings) => string[]} [rules] How it scores, beyond what all modes with turns share.
 * @property {Key} [heldClue] States the rule that a clue waits for some misses.
 * @property {Key} [tip] Stands beneath the word during a round that has no clue.
 * @property {Key} [guesser] Who the debrief says played each letter, where no one player did.
 * @property {Key} [unsealed] Stands in for the fair-play check, where no word was promised.
 */

/**
 * @typedef {object} Card
 * @property {string} picture An SVG path in a box of 48 by 32. Its closed shapes are filled.
 * @property {(players: number) => Pick<Settings, "chances" | "turnSeconds">} preset The numbers for a fair fight.
 * @property {boolean} [takesTurns]
 * @property {boolean} [timesRound] Whether `turnSeconds` is the time for the whole round.
 * @property {number} [bestAbove] The lobby suggests it to more players than this, if they would be taking turns.
 */

/**
 * A part of the mode's own, which stands between the turn banner and the keyboard.
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(round: Round) => void} update
 * @property {() => "keyboard" | "board" | undefined} [covers] What it takes the place of just now.
 */

/**
 * What it means to give up one's seat.
 * @typedef {object} Leaving
 * @property {Key} cost The page says this first.
 * @property {() => void} done Called once the seat is given up, to put right what this browser keeps.
 */

/** @typedef {"room" | "bigScreen"} Place */
/** @typedef {{ chosen?: boolean, count?: number | string, label?: string }} KeyMark */
/** @typedef {{ state: "hit" | "miss" | "blank", letter?: string }} Mark */

export {};
