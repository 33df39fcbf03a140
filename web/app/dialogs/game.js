// "Change the game": what is played, with which words, and in which teams.
/** @import { App } from "../router.js" */
/** @import { Catalog } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { fetchCatalog } from "../net/api.js";
import { choiceCard, choiceGroup } from "../parts/lobby/choices.js";
import { isInRound, isOwner } from "../state/roles.js";
import { valuesOf } from "../state/settings.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog, untilLastDialogCloses } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";
import { audienceChoice } from "./audience-choice.js";
import { Editor, group } from "./editor.js";
import { gameCards } from "./game-cards.js";
import { closeWhenRoleChanges } from "./role-watch.js";
import { wordChoice } from "./word-choice.js";

/** @param {Editor} editor */
function teamCards(editor) {
  const counts = [0, ...valuesOf("teams")];
  const cards = counts.map((teams) =>
    choiceCard(
      { type: "radio", name: "teams", choose: () => editor.change({ teams }) },
      teams ? `${teams}` : t("lobby.noTeams"),
    ),
  );
  function update() {
    counts.forEach((teams, index) => {
      cards[index].input.checked = teams === (editor.settings.teams ?? 0);
    });
  }
  return { element: choiceGroup(t("lobby.teams"), "team-cards", cards), update };
}

/**
 * Stops the countdown to the next round while the host is choosing, however they then leave the dialogs.
 * @param {Session} session
 */
function holdCountdown(session) {
  const { startsAt, round } = session.room;
  if (!startsAt) return;
  attempt(session.send({ type: "pause" }));
  function release() {
    const { room } = session;
    // Starting a round ends the pause too. Until the server has answered, the room is not yet paused.
    const held = room.round?.number === round?.number && (room.paused || room.startsAt === startsAt);
    if (held && isOwner(session)) attempt(session.send({ type: "unpause" }));
  }
  const signal = untilLastDialogCloses();
  signal.addEventListener("abort", release);
  addEventListener("pagehide", release, { signal });
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Catalog} catalog
 */
function open(app, session, catalog) {
  const editor = new Editor(session, () => choices.update());
  /** @type {import("./editor.js").Part} */
  const choices = group(
    h("div", { class: "stack" }),
    gameCards(session, editor),
    wordChoice(session, editor, catalog),
    teamCards(editor),
    audienceChoice(editor, session.room.code),
  );
  const more = () => onDemand(import("./host-tools.js"), ({ openHostTools }) => openHostTools(app, session));
  const signal = openDialog(
    t("lobby.change"),
    choices.element,
    button(t("lobby.more"), more, "small"),
    h("div", { class: "dialog-foot" }, button(t("app.done"), closeDialog, "primary")),
  );
  closeWhenRoleChanges(session);
  holdCountdown(session);
  session.watch(signal, () => (isInRound(session.room) ? closeDialog() : choices.update()));
}

/**
 * @param {App} app
 * @param {Session} session
 */
export const openGame = (app, session) =>
  attempt(fetchCatalog().then((catalog) => isOwner(session) && open(app, session, catalog)));
