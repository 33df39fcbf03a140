// The shapes of docs/protocol.md that the page reads. Types only: no browser loads this file.

/**
 * @typedef {"classic" | "versus" | "setter" | "vote" | "evil"} Mode
 * @typedef {"easy" | "medium" | "hard"} BotLevel
 * @typedef {{ word: string, clue?: string }} Entry
 * @typedef {{ code: string, message: string }} Notice
 * @typedef {{ type: string } & Record<string, unknown>} Command
 */

/**
 * @typedef {object} Settings
 * @property {Mode} mode
 * @property {string} language
 * @property {number} length
 * @property {number} chances
 * @property {number} turnSeconds
 * @property {number} maxPlayers
 * @property {boolean} public
 * @property {"lose" | "chance"} wrongWord
 * @property {boolean} chat
 * @property {string} [pack]
 * @property {number} [wordCount]
 * @property {boolean} [inOrder]
 * @property {number} [rounds]
 * @property {boolean} [gentle]
 * @property {boolean} [filter]
 * @property {boolean} [teacher]
 */

/** @typedef {{ id: string, name: string, connected: boolean, idle?: boolean, bot?: BotLevel }} Player */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {Mode} mode
 * @property {string[]} mask
 * @property {string[]} used
 * @property {string[]} wrong
 * @property {number} chances
 * @property {number} fullChances
 * @property {string} turn
 * @property {number} deadline
 * @property {string} [commitment]
 * @property {string} [clue]
 * @property {Record<string, number>} [stocks]
 * @property {string} [setter]
 * @property {{ letter: string, players: string[] }[]} [votes]
 * @property {"won" | "lost"} [outcome]
 * @property {string} [word]
 * @property {string} [salt]
 * @property {string} [winner]
 * @property {boolean} [skipped]
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {boolean} quick
 * @property {string} host
 * @property {"lobby" | "setting" | "playing" | "over"} phase
 * @property {number} watchers
 * @property {Settings} settings
 * @property {Player[]} players
 * @property {string[][]} keyboard
 * @property {Record<string, number>} scores
 * @property {Round | null} round
 * @property {{ played: number, over: boolean }} match
 * @property {number} startsAt
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {Player[]} kicked
 */

/**
 * @typedef {object} RoomEvent
 * @property {string} kind
 * @property {string} [player]
 * @property {string} [name]
 * @property {string} [letter]
 * @property {number} [hits]
 * @property {string} [word]
 * @property {boolean} [correct]
 * @property {string} [text]
 * @property {boolean} [connected]
 * @property {number} [round]
 */

/**
 * @typedef {{ lastId: number, now: number, room: Room, recent: RoomEvent[] }} Snapshot
 * @typedef {{ type: "welcome", you?: string, token?: string, pass?: string } & Snapshot} Welcome
 * @typedef {{ type: "sync" } & Snapshot} Sync
 * @typedef {{ type: "event", event: RoomEvent, patch: Partial<Room> }} Update
 * @typedef {{ type: "ok", id: number, result?: unknown }} Ok
 * @typedef {{ type: "pong", now: number }} Pong
 * @typedef {{ type: "error", id: number, reason?: string, problem?: string, retryAfter?: number } & Notice} Failure
 * @typedef {Welcome | Sync | Update | Ok | Pong | Failure} Message
 */

/**
 * @typedef {{ inviteBase?: string, publicRooms: boolean }} Info
 * @typedef {{ id: string, name: string, language: string, words: number, lengths: number[] }} Pack
 * @typedef {{ languages: { code: string, name: string }[], packs: Pack[] }} Catalog
 * @typedef {{ code: string, host: string, mode: Mode, language: string, players: number, maxPlayers: number }} Listing
 * @typedef {{ line: number, code: string, reason: string }} SkippedLine
 * @typedef {{ language: string, words: Entry[], skipped: SkippedLine[], notices: Notice[] }} WordList
 * @typedef {{ number: number, word: string, outcome: "won" | "lost", missed: string[], winner?: string }} ReportedRound
 */

/**
 * @typedef {object} DebriefStep
 * @property {string} player
 * @property {string} letter
 * @property {number} hits
 * @property {number} fitting
 * @property {number} likelihood
 * @property {string} best
 * @property {number} bestLikelihood
 */

/** @typedef {{ list: string, listSize: number, steps: DebriefStep[], sharpest: number, luckiest: number }} Debrief */

export {};
