// Chooses the screen from the address, and owns the one session.
/** @import { Command } from "./net/protocol.js" */
import { root } from "./net/api.js";
import { showConnection } from "./parts/connection-banner.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import { noticeScreen, waitingScreen } from "./screens/notice.js";
import { roomScreen } from "./screens/room.js";
import { findSeat, forgetSeat } from "./state/seats.js";
import { Session } from "./state/session.js";
import { closeDialog } from "./ui/dialog.js";
import { onDemand } from "./ui/notices.js";

/**
 * What a screen can ask of the app.
 * @typedef {object} App
 * @property {(path: string) => void} go
 * @property {() => void} retry Starts over at the present address.
 * @property {(entry: Command) => Promise<void>} enter Shows the room, or rejects with a Refusal.
 */

/** @typedef {(signal: AbortSignal) => HTMLElement} Screen The signal is aborted when the screen goes. */

/** @type {App} */
const app = { go, retry: route, enter: (entry) => enter(entry, roomScreen) };

/** @type {Screen} */
let screen = waitingScreen;
let screenLife = new AbortController();
let sessionLife = new AbortController();

export function redraw() {
  closeDialog();
  screenLife.abort();
  screenLife = new AbortController();
  const element = screen(screenLife.signal);
  document.querySelector("#app")?.replaceChildren(element);
  scrollTo(0, 0);
  element.querySelector("h1")?.focus({ preventScroll: true });
}

/** @param {Screen} next */
function show(next) {
  screen = next;
  redraw();
}

/** @param {string} path */
function go(path) {
  history.pushState(null, "", new URL(path, root));
  route();
}

const roomInAddress = () =>
  location.pathname
    .slice(root.pathname.length)
    .match(/^r\/([^/]+)/)?.[1]
    ?.replaceAll("%20", "")
    .toUpperCase();

export function route() {
  sessionLife.abort();
  const room = roomInAddress();
  if (!room) return show((signal) => homeScreen(app, signal));

  const query = new URLSearchParams(location.search);
  const seat = findSeat(room);
  const watch = { type: "join", room, watch: true };
  if (query.has("screen")) {
    onDemand(import("./screens/big-screen.js"), ({ bigScreen }) => enterUnasked(watch, bigScreen));
  } else if (query.has("watch")) {
    enterUnasked(watch, roomScreen);
  } else if (seat) {
    enterUnasked({ type: "resume", room, token: seat.token, name: seat.name }, roomScreen);
  } else {
    show((signal) => joinScreen(app, signal, room, showEnding));
  }
}

/**
 * Enters with no form on screen that could show a refusal.
 * @param {Command} entry
 * @param {typeof roomScreen} view
 */
function enterUnasked(entry, view) {
  show(waitingScreen);
  enter(entry, view).catch(showEnding);
}

/**
 * @param {Command} entry
 * @param {typeof roomScreen} view
 * @returns {Promise<void>}
 */
function enter(entry, view) {
  sessionLife.abort();
  sessionLife = new AbortController();
  const { signal } = sessionLife;
  const session = new Session(entry);
  signal.addEventListener("abort", () => session.close());
  showConnection(session, signal);

  let entered = false;
  return new Promise((resolve, reject) => {
    session.watch(signal, () => {
      if (session.status === "ended" && session.trouble) {
        sessionLife.abort();
        if (entered) showEnding(session.trouble);
        else reject(session.trouble);
      } else if (session.status === "live" && !entered) {
        entered = true;
        const { code } = session.room;
        if (roomInAddress() !== code) history.pushState(null, "", new URL(`r/${code}`, root));
        session.rememberSeat();
        show((screenSignal) => view(app, screenSignal, session));
        resolve();
      }
    });
  });
}

/** @param {import("./net/api.js").Refusal} cause */
function showEnding(cause) {
  // Forgetting the seat lets "try again" ask for another name.
  if (["room_not_found", "name_taken", "bad_name"].includes(cause.code)) forgetSeat(roomInAddress() ?? "");
  show(() => noticeScreen(app, cause));
}
