// The shapes of docs/protocol.md that the page reads. Types only: no browser loads this file.

/**
 * @typedef {"guess" | "solve" | "vote" | "setWord" | "suggest" | "peek" | "next" | "spell"} Move
 * @typedef {"easy" | "medium" | "hard"} BotLevel
 * @typedef {{ word: string, clue?: string, category?: string, also?: string[] }} Entry
 * @typedef {{ code: string, message: string }} Notice
 * @typedef {{ type: string } & Record<string, unknown>} Command
 */

/**
 * @typedef {object} Settings
 * @property {string} mode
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
 * @property {boolean} [otherForms]
 * @property {boolean} [inOrder]
 * @property {number} [rounds]
 * @property {boolean} [gentle]
 * @property {boolean} [filter]
 * @property {boolean} [teacher]
 * @property {boolean} [buzz]
 * @property {number} [clueAfter]
 * @property {string} [clueLanguage]
 * @property {boolean} [finale]
 * @property {number} [nextSeconds]
 * @property {number} [teams]
 * @property {string[]} [categories]
 * @property {boolean} [blind]
 * @property {boolean} [holdVote]
 * @property {boolean} [openMarks]
 * @property {boolean} [playOnce]
 * @property {boolean} [keepHost]
 * @property {boolean} [audience]
 * @property {number} [voteSeconds]
 * @property {boolean} [seatsClosed]
 * @property {string} [daily]
 * @property {string} [title]
 * @property {boolean} [spell]
 * @property {boolean} [group]
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {boolean} connected
 * @property {boolean} [idle]
 * @property {BotLevel} [bot]
 * @property {number} [team] From 1.
 * @property {number} [avatar] From 1.
 * @property {boolean} [crowd] The seat that the watchers share.
 * @property {string[]} [votesOut]
 * @property {number} [wins] Matches won in this room.
 * @property {boolean} [wrote] Has a word waiting for the next match.
 */

/**
 * What only we may see: our own word in a race or a challenge, or our letter in a blind vote.
 * @typedef {object} Board
 * @property {string[]} [mask]
 * @property {string[]} [used]
 * @property {string[]} [wrong]
 * @property {number} [chances]
 * @property {string} [clue]
 * @property {string} [category]
 * @property {"won" | "lost"} [outcome]
 * @property {string} [word]
 * @property {boolean} [spelled] Whether our first attempt at spelling it was right.
 * @property {number} [list] Of a class's homework.
 * @property {number} [index] From 1.
 * @property {number} [of]
 * @property {boolean[]} [hits] On a day's word: each letter and wrong word, in the order played.
 * @property {number} [found] In homework, where `progress` does not say.
 * @property {string} [vote]
 * @property {Entry} [written] Our word for the next match.
 * @property {number[]} [pictures] A pupil's two, if they have just added their name.
 * @property {Work} [work]
 */

/**
 * A pupil's homework. `revision` is a miss from last time, and neither that nor `practice` is marked.
 * @typedef {Board & { moves?: Move[], practice?: boolean, revision?: boolean, keyboard?: string[][] }} Work
 */

/**
 * @typedef {object} ClassList
 * @property {number} number
 * @property {string} title
 * @property {number} words How many.
 * @property {string} language
 * @property {number} chances
 * @property {number} given
 * @property {number} [due]
 * @property {boolean} [open] As homework, until it is due.
 * @property {boolean} [lesson] It was given as one.
 * @property {boolean} [spell]
 */

/**
 * @typedef {{ list: number, right: number, done: number }} ListMark
 * @typedef {{ id: string, name: string, pictures?: number[], lists: ListMark[] }} PupilMarks
 */

/**
 * What everyone may see of one player's board.
 * @typedef {object} Progress
 * @property {Move[]} [moves]
 * @property {number} [shown]
 * @property {number} [chances]
 * @property {"won" | "lost"} [outcome]
 * @property {number} [place]
 * @property {string[]} [used] Once the round is over.
 * @property {string[]} [wrong] Once the round is over.
 * @property {number} [done]
 * @property {number} [found]
 * @property {number[]} [missed] The words that were lost, from 1.
 * @property {boolean} [voted]
 */

/**
 * @typedef {{ id: string, name: string, score: number, team?: number, avatar?: number, bot?: BotLevel }} Standing
 * @typedef {"sharpest" | "luckiest" | "boldest" | "quickest"} AwardKind
 * @typedef {{ kind: AwardKind, player: string, name: string, word: string, letter?: string, value?: number }} Award
 */

/**
 * @typedef {object} Match
 * @property {number} played
 * @property {boolean} over
 * @property {boolean} [newWords] The words have changed since the podium.
 * @property {boolean} [fresh] No match has begun, whatever round came last.
 * @property {number} [length] Its rounds, where they differ from the setting.
 * @property {number} [missed]
 * @property {boolean} [takesWords] Whether players may now write words for the next match.
 * @property {Standing[]} [standings]
 * @property {Award[]} [awards]
 * @property {string[]} [rematch] Those who have asked for one.
 * @property {{ round: number, word: string }[]} [words] Once it is over, if it had a countdown.
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {string} mode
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
 * @property {Partial<Record<Move, string[]>>} moves Who may make each move now.
 * @property {number} [turnNumber]
 * @property {string} [category]
 * @property {string[]} [barred]
 * @property {Record<string, number>} [points]
 * @property {boolean} [double]
 * @property {Record<string, Gain[]>} [gains] What each player's points were for.
 * @property {boolean} [lastCall]
 * @property {string[]} [solvers] In the order that they solved it.
 * @property {string[]} [typing]
 * @property {WrongAnswer[]} [wrongAnswers] Those that were kept secret until the round was over.
 * @property {boolean} [written] Whether the word is a player's own.
 * @property {{ id: string, name: string }} [writer]
 * @property {number} [words] How many a challenge has.
 * @property {number} [par] The medium bot's misses on a day's word.
 * @property {Departed[]} [departed]
 */

/**
 * @typedef {{ reason: string, count?: number, points: number }} Gain
 * @typedef {{ player: string, name: string, word: string }} WrongAnswer
 * @typedef {{ id: string, name: string, score: number, avatar?: number, done: number, found?: number }} Departed
 */

/**
 * @typedef {{ id: string, name: string, avatar?: number, wins?: number }} Member
 * @typedef {{ id: string, found?: boolean, misses?: number, hits?: boolean[], language?: string }} DayResult
 * @typedef {{ id: string, points: number, days: (number | null)[] }} WeekRow
 * @typedef {{ today: DayResult[], waiting: string[], week: WeekRow[], lastWinners: string[] }} DayTable
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {boolean} quick
 * @property {string} owner Empty in a quick match, and while a teacher has left.
 * @property {string} host Who runs the game now: the owner, or a stand-in.
 * @property {"lobby" | "setting" | "playing" | "over"} phase
 * @property {number} watchers
 * @property {Settings} settings
 * @property {Player[]} players
 * @property {string[][]} keyboard
 * @property {Record<string, number>} scores
 * @property {Round | null} round
 * @property {Match} match
 * @property {number} startsAt
 * @property {boolean} paused
 * @property {boolean} locked
 * @property {Player[]} kicked
 * @property {Member[]} [members]
 * @property {Record<string, Progress>} [progress]
 * @property {Record<string, number>} [teamScores]
 * @property {ClassList[]} [lists] Only a class has them, oldest first.
 * @property {number} [lesson] The number of the list that its match plays.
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
 * @property {string} [target]
 * @property {Record<string, number>} [counts] A blind vote's result, or the audience's, by letter.
 * @property {number} [refused] How many of the audience's voters were over their network's share.
 */

/**
 * @typedef {{ seq: number, player: string, name: string, text: string }} ChatLine
 * @typedef {{ seq: number, lastId: number, now: number, room: Room, recent: RoomEvent[], earlierChat?: ChatLine[], board?: Board, counts?: Tally["counts"], refused?: number, vote?: string }} Snapshot
 * @typedef {{ type: "welcome", you?: string, token?: string, pass?: string } & Snapshot} Welcome
 * @typedef {{ type: "sync" } & Snapshot} Sync
 * @typedef {{ type: "event", seq: number, event: RoomEvent, patch: Partial<Room>, merge?: object }} Update
 * @typedef {{ type: "ok", id: number, seq: number, result?: unknown, board?: Board }} Ok
 * @typedef {{ type: "tally", counts: Record<string, number>, refused?: number, watchers: number, turnNumber?: number }} Tally
 * @typedef {{ type: "pong", now: number }} Pong
 * @typedef {{ type: "error", id: number, reason?: string, problem?: string, retryAfter?: number } & Notice} Failure
 * @typedef {Welcome | Sync | Update | Ok | Tally | Pong | Failure | { type: "regroup" } | { type: "outage", on: boolean }} Message
 */

/**
 * @typedef {{ inviteBase?: string, publicRooms: boolean }} Info
 * @typedef {{ name: string, words: number }} Category
 * @typedef {{ id: string, name: string, language: string, words: number, lengths: number[], clues: boolean, pictures?: boolean, categories?: Category[] }} Pack
 * @typedef {{ languages: { code: string, name: string }[], packs: Pack[] }} Catalog
 * @typedef {{ code: string, quick: boolean, host: string, mode: string, language: string, players: number, maxPlayers: number, party?: boolean }} Listing
 * @typedef {{ line: number, code: string, reason: string, text?: string, word?: string, clue?: string, place?: number }} SkippedLine
 * @typedef {{ word: number, clue: number, category: number }} ColumnChoice From 1; 0 is none.
 * @typedef {{ columns: { name?: string, sample: string }[], rows?: string[][] } & ColumnChoice} Table
 * @typedef {Record<string, string | number>} ReadingOptions Those of POST /api/words.
 * @typedef {{ leftOut?: SkippedLine[], table?: Table, rival?: ReadingOptions, encodings?: { name: string, line: string }[] }} HowRead
 * @typedef {{ language: string, words: Entry[], skipped: SkippedLine[], notices: Notice[] } & HowRead} WordList
 * @typedef {{ number: number, word: string }} ReportedRound
 * @typedef {ReportedRound & { outcome: "won" | "lost" | "skipped" | "unfinished", missed: string[], answers?: string[], typed?: string, spelled?: boolean, right?: boolean }} ReportedAttempt
 * @typedef {{ id: string, name: string, words: ReportedAttempt[] }} ReportedPlayer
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
 * @property {boolean} [unlisted]
 */

/** @typedef {{ list: string, listSize: number, steps: DebriefStep[], sharpest: number, luckiest: number }} Debrief */

export {};
