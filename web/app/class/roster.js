// The teacher's care of the pupils: their names, and their pictures.
/** @import { PupilMarks } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { lockSwitch } from "../dialogs/host-tools.js";
import { explain, t } from "../i18n/i18n.js";
import { inviteLink } from "../parts/lobby/invite.js";
import { button, field, form, plainInput } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { announce, attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { fetchMarks } from "./marks.js";
import { picturePair } from "./pictures.js";

/**
 * One name a line, without a list's numbers or a spreadsheet's tabs. Only a lone line is split at its
 * commas, since a register may say "Smith, Ana".
 * @param {string} text
 */
function readNames(text) {
  const lines = text.trim().split(/[\r\n]+/);
  return (lines.length > 1 ? lines : lines[0].split(/[,;،、]/))
    .map((line) =>
      line
        .replace(/^\s*(\d+[.)]?|[-•*])\s/, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
}

/** @param {string[]} names */
const firstTwin = (names) =>
  names.find((name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < index);

/** @param {Session} session */
function namesForm(session) {
  const text = h("textarea", { rows: 4, spellcheck: "false", required: true });
  const problem = h("p", { class: "problem", role: "alert" });
  async function add() {
    const names = readNames(text.value);
    const twin = firstTwin([...(session.room.members ?? []).map(({ name }) => name), ...names]);
    setText(problem, twin ? t("class.twin", { name: twin }) : "");
    if (twin || names.length === 0) return;
    try {
      const wasEmpty = session.room.members?.length === 0;
      await session.send({ type: "addPupils", names });
      // A made-up name would be a free look at the homework's words.
      if (wasEmpty) await session.send({ type: "lock" });
      text.value = "";
      announce(t("class.pupils", { n: session.room.members?.length }));
    } catch (refusal) {
      setText(problem, explain(refusal));
    }
  }
  return form(
    "stack",
    add,
    field(t("class.names"), text),
    problem,
    h("button", { class: "button" }, t("class.addPupils")),
  );
}

/** Prints a card for each pupil, to cut out and take home. @param {Session} session */
async function printCards(session) {
  const [pupils, link] = await Promise.all([fetchMarks(session), inviteLink(session.room.code)]);
  const cards = pupils.map(({ name, pictures = [] }) =>
    h("li", {}, h("h2", {}, h("bdi", {}, name)), picturePair(pictures), h("p", { dir: "ltr" }, link)),
  );
  // They stay, since a tablet goes on reading them after print() has returned.
  document.querySelector(".printed-cards")?.remove();
  document.querySelector(".class-page")?.prepend(h("ul", { class: "printed-cards" }, ...cards));
  print();
}

/** @param {Session} session */
export function rosterCard(session) {
  const heading = h("h2");
  const lock = lockSwitch(session, t("class.lock"));
  const cards = button(t("class.print"), () => attempt(printCards(session)), "small");
  function update() {
    const n = session.room.members?.length ?? 0;
    setText(heading, t("class.pupils", { n }));
    cards.hidden = n === 0;
    lock.update();
  }
  return { element: h("section", { class: "card" }, heading, namesForm(session), lock.element, cards), update };
}

/**
 * @param {Session} session
 * @param {PupilMarks} pupil
 */
export function openPupil(session, { id: player, name }) {
  const pair = h("div", { role: "status" });
  const newName = plainInput({ value: name, required: true, maxlength: 256 });

  async function showPictures() {
    const pupil = (await fetchMarks(session)).find(({ id }) => id === player);
    pair.replaceChildren(picturePair(pupil?.pictures ?? []));
  }
  async function drawAgain() {
    if (!(await ask(t("class.newPicturesQuestion", { name }), t("class.newPictures")))) return;
    await attempt(session.send({ type: "newPictures", player }).then(showPictures));
  }
  async function rename() {
    if (await attempt(session.send({ type: "rename", player, name: newName.value.trim() }))) closeDialog();
  }
  async function remove() {
    if (!(await ask(t("class.removeQuestion", { name }), t("class.remove")))) return;
    if (await attempt(session.send({ type: "kick", player }))) closeDialog();
  }

  attempt(showPictures());
  openDialog(
    name,
    pair,
    button(t("class.newPictures"), drawAgain, "small"),
    form("beside", rename, field(t("player.name"), newName), h("button", { class: "button" }, t("player.rename"))),
    button(t("class.remove"), remove, "small danger"),
  );
}
