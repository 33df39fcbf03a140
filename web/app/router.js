// Chooses the screen from the address, and owns the one session.
/** @import { Command } from "./net/protocol.js" */
import { translateSeatNames } from "./i18n/seat-names.js";
import { modeOf } from "./modes/modes.js";
import { root } from "./net/api.js";
import { showConnection } from "./parts/room/connection-banner.js";
import { preload } from "./preload.js";
import { joinScreen } from "./screens/join.js";
import { noticeScreen, staleScreen, waitingScreen } from "./screens/notice.js";
import { roomScreen } from "./screens/room.js";
import { lastPass } from "./state/audience.js";
import { nextDisplayPass } from "./state/display-passes.js";
import { restOnArrival, restsInGroup } from "./state/groups.js";
import { currentLoan, onLoanElsewhere } from "./state/lending.js";
import { prefer, preferences } from "./state/preferences.js";
import { findSeat, forgetSeat, readCode, spareTokens } from "./state/seats.js";
import { secrets } from "./state/secret.js";
import { Session } from "./state/session.js";
import { closeDialog, dialogReopener } from "./ui/dialog.js";
import { keepDrafts } from "./ui/drafts.js";
import { pushEntry } from "./ui/history.js";
import { withStyles } from "./ui/styles.js";

/**
 * What a screen can ask of the app.
 * @typedef {object} App
 * @property {(path: string) => void} go
 * @property {() => void} retry Starts over at the present address.
 * @property {(code: string) => void} signIn Shows a class's names, for a pupil to tap.
 * @property {(entry: Command) => Promise<Session>} enter Shows the room, or rejects with a Refusal.
 */

/** @typedef {(signal: AbortSignal) => HTMLElement} Screen The signal is aborted when the screen goes. */

/** @typedef {(app: App, signal: AbortSignal, session: Session) => HTMLElement} RoomView */

const loadBigScreen = () =>
  withStyles("big-screen", import("./screens/big-screen.js")).then(
    ({ bigScreen }) => bigScreen,
    () => staleScreen,
  );

/** By the name that a mode gives as its `screen`, or that goes with one's place in a class or a group. */
const screenLoaders = {
  room: async () => roomScreen,
  challenge: async () => (await withStyles("challenge", import("./challenge/screen.js"))).challengeScreen,
  teacher: async () => (await withStyles("class", import("./class/teacher.js"))).teacherScreen,
  pupil: async () => (await withStyles("class", import("./class/pupil.js"))).pupilScreen,
  group: async () => (await withStyles("group", import("./group/screen.js"))).groupScreen,
};

/** @param {Session} session */
function screenFor(session) {
  if (session.you && session.room.lists) return session.isPupil ? "pupil" : "teacher";
  return restsInGroup(session) ? "group" : (modeOf(session.room).screen ?? "room");
}

/** @type {App} */
const app = { go, retry: route, signIn, enter: (entry) => enter(entry) };

/** @type {Screen} */
let screen = waitingScreen;
let screenLife = new AbortController();
let visit = new AbortController();
/** The address that the screen belongs to. */
let shownAddress = "";

function redraw() {
  closeDialog();
  screenLife.abort();
  screenLife = new AbortController();
  const element = screen(screenLife.signal);
  document.querySelector("#app")?.replaceChildren(element);
  scrollTo(0, 0);
  element.querySelector("h1")?.focus({ preventScroll: true });
}

/** Builds the screen again in the present language, with what was typed and the dialog that was open. */
export function translate() {
  const [restoreDrafts, reopenDialog] = [keepDrafts(), dialogReopener()];
  redraw();
  restoreDrafts();
  reopenDialog?.();
}

/** @param {Screen} next */
function show(next) {
  screen = next;
  redraw();
}

/**
 * Shows a screen when its module has come, unless the player has moved on by then.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => Screen | false} screenOf
 */
function showOnceLoaded(loading, screenOf) {
  const { signal } = visit;
  loading.then(screenOf, () => staleScreen).then((next) => signal.aborted || (next && show(next)));
}

/** Ends the session, if there is one, and drops any screen that is still loading. */
function moveOn() {
  visit.abort();
  visit = new AbortController();
  return visit.signal;
}

/** @param {string} path */
function go(path) {
  pushEntry(null, new URL(path, root));
  route();
}

const roomInAddress = () => readCode(location.pathname.slice(root.pathname.length).match(/^r\/([^/]+)/)?.[1] ?? "");

export function followHistory() {
  // A step in the history that keeps the address only opens or closes a panel or a dialog.
  addEventListener("popstate", () => location.href === shownAddress || route());
  onLoanElsewhere(route);
  route();
}

/** Takes a key out of the address, where a mirrored screen or the history would show it. @param {"seat" | "pass" | "player"} name */
function takeFromFragment(name) {
  const key = location.hash.match(`^#${name}=([\\w.:/-]+)`)?.[1];
  if (key) history.replaceState(history.state, "", location.pathname + location.search);
  return key;
}

/** @param {string} code */
function signIn(code) {
  const address = new URL(`r/${code}`, root);
  // A lent device must keep no entry that leads elsewhere.
  if (currentLoan().room || roomInAddress() === code) history.replaceState(null, "", address);
  else pushEntry(null, address);
  shownAddress = location.href;
  moveOn();
  show(waitingScreen);
  const loading = withStyles("class", import("./class/door.js"));
  showOnceLoaded(
    loading,
    ({ doorScreen }) =>
      (signal) =>
        doorScreen(app, signal, code),
  );
}

function route() {
  const lentTo = currentLoan().room;
  if (lentTo) return signIn(lentTo);
  const [token, pass, transfer] = [takeFromFragment("seat"), takeFromFragment("pass"), takeFromFragment("player")];
  shownAddress = location.href;
  moveOn();
  show(waitingScreen);
  const room = roomInAddress();
  const query = new URLSearchParams(location.search.replace(/\p{P}+$/u, ""));
  const seat = findSeat(room);
  const onDisplay = query.has("screen") || query.has("overlay");
  document.documentElement.toggleAttribute("data-overlay", query.has("overlay"));
  if (transfer) {
    showOnceLoaded(withStyles("later", import("./player/arrival.js")), ({ arrivalScreen }) =>
      arrivalScreen(app, transfer),
    );
  } else if (!room) {
    showOnceLoaded(import("./screens/home.js"), (loaded) => (signal) => loaded.homeScreen(app, signal));
  } else if (onDisplay || query.has("watch")) {
    const heldPass = pass ?? history.state?.pass ?? (onDisplay ? nextDisplayPass(room) : lastPass());
    const entry = { type: "join", room, watch: true, display: onDisplay, pass: heldPass };
    enter(entry, onDisplay ? loadBigScreen() : undefined).catch(showEnding);
  } else if (token && token !== seat?.token) {
    enter({ type: "resume", room, token }).catch(showEnding);
  } else if (seat) {
    enter({ type: "resume", room, token: seat.token, name: seat.name }).catch(showEnding);
  } else {
    findSeatOrJoin(room);
  }
}

/** We may have a seat that this browser has no note of: one taken on another device, or before a wipe. @param {string} room */
function findSeatOrJoin(room) {
  const askName = () => show((signal) => joinScreen(app, signal, room, showEnding));
  if (secrets().length + spareTokens().length === 0) return askName();
  enter({ type: "resume", room }).then(
    () => preferences.name || prefer({ name: findSeat(room)?.name ?? "" }),
    (cause) => (cause.code === "bad_token" && !cause.reason ? askName() : showEnding(cause)),
  );
}

/**
 * @param {Command} entry
 * @param {Promise<RoomView>} [view] A big screen's. Without one, the room's mode chooses.
 * @returns {Promise<Session>}
 */
function enter(entry, view) {
  const signal = moveOn();
  const session = new Session(entry, { isDisplay: view !== undefined, prepare: translateSeatNames });
  signal.addEventListener("abort", () => session.close());
  showConnection(session, signal);

  let entered = false;
  return new Promise((resolve, reject) => {
    session.watch(signal, () => {
      if (session.status === "ended" && session.trouble) {
        moveOn();
        if (!entered) reject(session.trouble);
        else if (session.isPupil) signIn(session.room.code);
        else showEnding(session.trouble);
      } else if (session.status === "live" && !entered) {
        entered = true;
        const { code } = session.room;
        if (roomInAddress() !== code) pushEntry(null, new URL(`r/${code}`, root));
        shownAddress = location.href;
        session.rememberSeat();
        restOnArrival(session);
        showRoom(session, signal, view);
        resolve(session);
      }
    });
  });
}

/**
 * Shows a room, and changes the screen whenever its mode wants another.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Promise<RoomView>} [view]
 */
function showRoom(session, signal, view) {
  let draws = 0;
  /** @param {Promise<RoomView>} loading */
  function draw(loading) {
    const turn = ++draws;
    // A screen that loads slowly must not cover one that was wanted after it.
    showOnceLoaded(loading, (loaded) => turn === draws && ((screenSignal) => loaded(app, screenSignal, session)));
  }
  if (view) return draw(view);
  preload(session, signal);
  /** @type {unknown} */
  let shown;
  session.watch(signal, () => {
    const wanted = screenLoaders[screenFor(session)];
    if (wanted !== shown) draw(wanted());
    shown = wanted;
  });
}

/** @param {import("./net/api.js").Refusal} cause */
function showEnding(cause) {
  // Forgetting the seat lets "try again" ask for another name.
  if (["room_not_found", "name_taken", "bad_name"].includes(cause.code)) forgetSeat(roomInAddress());
  const removed = cause.code === "kicked" || cause.reason === "kicked";
  if (removed && findSeat(roomInAddress())?.purpose === "group") forgetSeat(roomInAddress());
  show((signal) => noticeScreen(app, signal, cause));
}
