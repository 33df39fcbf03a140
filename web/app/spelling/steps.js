// What comes between two words: the one just finished, then a missed one, then the wait for the others.
/** @import { Place } from "../modes/mode.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Task } from "./exercise.js" */
import { modeOf, viewOf } from "../modes/modes.js";
import { isInLobby, may } from "../state/roles.js";
import { attempt, clearNotices } from "../ui/notices.js";
import { exercise } from "./exercise.js";
import { spells } from "./letters.js";
import { MissedWords } from "./missed-words.js";
import { hasNote, takeNote } from "./notes.js";
import { stillSpelling, waitingCover } from "./waiting.js";

/** In a lesson every screen shows the word this long, and no pupil types before the big screen has covered it. */
const SHARED_LOOK_MS = 4000;
/** Whoever comes back later than this has forgotten which word it was, and may look again. */
const STAYS_COVERED_MS = 10 * 60_000;

/** @typedef {{ element: HTMLElement, update: () => void }} View */

/** The list that is being played. @param {Session} session */
function listKey({ room, you, board }) {
  const list = board?.list ?? room.lesson ?? (modeOf(room).ownPace ? room.round?.number : room.settings.language);
  return `${room.code} ${you} ${list}`;
}

/** The word that has just been finished, until the next is dealt. @param {Session} session */
function finishedWord(session) {
  const { room, board } = session;
  const round = viewOf(session);
  const { ownPace } = modeOf(room);
  if (!round?.word || isInLobby(room) || room.phase !== (ownPace ? "playing" : "over")) return undefined;
  const isLast = ownPace ? board?.index === board?.of : room.match.over;
  return { key: `${listKey(session)} ${round.number}`, word: round.word, clue: round.clue, isLast };
}

/** The focus was on something that has gone. @param {HTMLElement | null} screen */
function focusOnward(screen) {
  /** @type {HTMLElement[]} */
  const candidates = [...(screen?.querySelectorAll("h2") ?? [])];
  candidates.find((heading) => heading.hasAttribute("tabindex") && heading.offsetParent)?.focus();
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {{ element: HTMLElement, show: (shown: boolean) => void, place: Place, onward?: () => unknown }} frame
 * @returns {() => void} Draws.
 */
export function spellingSteps(session, signal, { element, show, place, onward }) {
  const missed = new MissedWords(session, draw);
  let finished = finishedWord(session);
  /** Runs while the whole room looks at the word. Whoever arrives after the round has missed that. */
  let lookTimer = 0;
  let wantsComeback = true;
  let uncovered = false;
  /** @type {{ view: View, life: AbortController, isCover: boolean } | undefined} */
  let shown;
  signal.addEventListener("abort", () => shown?.life.abort());

  /**
   * @param {(life: AbortSignal) => View} build
   * @param {boolean} [isCover]
   */
  function open(build, isCover = false) {
    const life = new AbortController();
    shown = { view: build(life.signal), life, isCover };
    element.replaceChildren(shown.view.element);
  }

  function close() {
    shown?.life.abort();
    shown = undefined;
  }

  const nextComeback = () =>
    finished && (wantsComeback ? missed.next(finished.isLast ? undefined : finished.key) : undefined);

  async function goOn() {
    const leaving = shown;
    if (!nextComeback()) await onward?.();
    if (shown === leaving) close();
    draw();
  }

  /** @param {{ key: string, word: string, clue?: string }} word @returns {Task} */
  const firstAttempt = ({ key, word, clue }) => ({
    word,
    clue,
    found: viewOf(session)?.outcome === "won",
    covered: hasNote(key),
    mayCover: () => !lookTimer,
    cover: () => takeNote(key, STAYS_COVERED_MS),
    async check(typed) {
      if (!(await attempt(session.send({ type: "spell", word: typed })))) return undefined;
      takeNote(key, 0); // a practice run has another word in the same place
      const right = Boolean(session.board?.spelled);
      if (right) missed.mend(word);
      return right;
    },
    goOn,
  });

  /** @param {{ word: string, clue?: string }} word @param {string} key @returns {Task} */
  const comeback = ({ word, clue }, key) => ({
    word,
    clue,
    async check(typed) {
      const right = spells(typed, word, session.room.settings.language);
      if (right) missed.mend(word);
      else missed.add({ word, clue }, key);
      wantsComeback = Boolean(finished?.isLast);
      return right;
    },
    putOff() {
      wantsComeback = false;
      return goOn();
    },
    goOn,
  });

  function followWord() {
    const before = finished;
    finished = finishedWord(session);
    if (finished?.key === before?.key) return;
    close();
    [wantsComeback, uncovered] = [true, false];
    clearTimeout(lookTimer);
    lookTimer = finished && !modeOf(session.room).ownPace ? setTimeout(endLook, SHARED_LOOK_MS) : 0;
  }

  function endLook() {
    lookTimer = 0;
    draw();
  }

  /** @param {NonNullable<typeof finished>} word */
  function chooseView(word) {
    const { language } = session.room.settings;
    const again = nextComeback();
    const needsCover = !uncovered && !lookTimer && stillSpelling(session.room).length > 0;
    const mustSpell = may(session, "spell");
    if (shown?.isCover && (mustSpell || again || !needsCover)) close();
    if (shown) return;
    if (mustSpell) {
      missed.add(word, word.key); // until it is right, since the teacher may move on first
      open((life) => exercise(firstAttempt(word), language, session.room.keyboard, life));
    } else if (again && !lookTimer) {
      open((life) => exercise(comeback(again, word.key), language, session.room.keyboard, life));
    } else if (needsCover) {
      clearNotices();
      open((life) => waitingCover(session, life, { ...word, place, uncover }), true);
    }
  }

  function uncover() {
    uncovered = true;
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const wasShown = !element.hidden;
    missed.follow(listKey(session));
    followWord();
    if (finished) chooseView(finished);
    show(Boolean(shown));
    if (shown) return shown.view.update();
    element.replaceChildren();
    if (wasShown && place === "room") focusOnward(element.parentElement);
  }
  return draw;
}
