// Where a class's link lands: a pupil taps their name, and then their two pictures.
/** @import { Command, Member } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { explain, t } from "../i18n/i18n.js";
import { preferencesButton } from "../parts/home/masthead.js";
import { showConnection } from "../parts/room/connection-banner.js";
import { currentLoan } from "../state/lending.js";
import { randomToken } from "../state/secret.js";
import { Session } from "../state/session.js";
import { button, field, form, plainInput } from "../ui/controls.js";
import { h, keyedList, setAttributes, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { openTakingBack } from "./lending.js";
import { picture, pictureNumbers } from "./pictures.js";
import { byName } from "./register.js";

/** @typedef {(entry: Omit<Command, "type">) => Promise<unknown>} Join */

/**
 * @param {(pupil: Member) => void} choose
 * @param {Join} join
 */
function nameStep(choose, join) {
  const heading = h("h2", { tabindex: -1 });
  const names = h("ul", { class: "name-cards" });
  const showNames = keyedList(names, JSON.stringify, (/** @type {Member} */ pupil) => {
    const card = button("", () => choose(pupil));
    card.append(h("bdi", {}, pupil.name));
    return { element: h("li", {}, card) };
  });
  const name = plainInput({ required: true, maxlength: 256, autocapitalize: "words" });
  const add = form(
    "beside",
    () => join({ name: name.value.trim() }),
    field(t("door.name"), name),
    h("button", { class: "button" }, t("door.add")),
  );
  const newcomer = h("details", {}, h("summary", {}, t("door.notListed")), add);

  /** @param {import("../net/protocol.js").Room} room */
  function update({ members = [], locked }) {
    setText(heading, t(members.length > 0 ? "door.tapName" : "door.nobody"));
    showNames(byName(members));
    newcomer.hidden = locked;
    newcomer.open ||= members.length === 0;
  }
  return { element: h("div", { class: "stack" }, heading, names, newcomer), heading, update };
}

/**
 * What was tapped never shows, since the next pupil is looking on.
 * @param {Member} pupil
 * @param {Join} join
 * @param {() => void} back
 */
function pictureStep({ id, name }, join, back) {
  /** @type {number[]} */
  let tapped = [];
  const slots = [h("i"), h("i")];

  /** @param {number[]} numbers */
  function hold(numbers) {
    tapped = numbers;
    for (const [index, slot] of slots.entries()) setAttributes(slot, { "data-full": index < tapped.length });
  }

  /** @param {number} number */
  async function tap(number) {
    if (tapped.length === slots.length) return;
    hold([...tapped, number]);
    if (tapped.length < slots.length) return announce(t("door.second"));
    await join({ player: id, pictures: tapped });
    hold([]);
  }

  const keys = pictureNumbers.map((number) => {
    const key = button("", () => tap(number));
    key.append(...picture(number));
    return key;
  });
  const heading = h("h2", { tabindex: -1, id: "door-question" }, t("door.tapPictures", { name }));
  const element = h(
    "div",
    { class: "stack" },
    heading,
    h("p", { class: "picture-slots", "aria-hidden": true }, ...slots),
    h("div", { class: "picture-keys", role: "group", "aria-labelledby": heading.id }, ...keys),
    button(t("door.notMe"), back, "quiet"),
  );
  return { element, heading };
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {string} code
 */
export function doorScreen(app, signal, code) {
  const title = h("h1", { tabindex: -1 }, t("app.connecting"));
  const problem = h("p", { class: "problem", role: "alert" });
  const step = h("div");

  /** Each gets a token of their own, which the device does not keep. @type {Join} */
  function join(entry) {
    setText(problem, "");
    return app.enter({ type: "join", room: code, token: randomToken(), ...entry }).catch((refusal) => {
      setText(problem, refusal.code === "name_taken" ? t("door.nameTaken") : explain(refusal));
      problem.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {{ element: HTMLElement, heading: HTMLElement }} next */
  function turnTo({ element, heading }) {
    setText(problem, "");
    step.replaceChildren(element);
    heading.focus();
  }
  const names = nameStep((pupil) => turnTo(pictureStep(pupil, join, () => turnTo(names))), join);

  const watcher = new Session({ type: "join", room: code, watch: true, display: true });
  signal.addEventListener("abort", () => watcher.close());
  showConnection(watcher, signal);
  watcher.watch(signal, () => {
    if (watcher.status === "ended") {
      setText(title, t("notice.refused"));
      step.replaceChildren(
        h("div", { class: "stack" }, explain(watcher.trouble), button(t("notice.retry"), app.retry)),
      );
    }
    if (watcher.status !== "live") return;
    document.title = watcher.room.settings.title || t("lobby.classroom");
    setText(title, document.title);
    names.update(watcher.room);
    if (!step.firstChild) step.append(names.element);
  });

  const teacher = currentLoan().room && button(t("loan.teacher"), () => openTakingBack(app), "quiet");
  return h("main", { class: "class-page door" }, title, step, problem, teacher, preferencesButton());
}
