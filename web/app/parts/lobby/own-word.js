/** @import { Session } from "../../state/session.js" */
import { listOf, t } from "../../i18n/i18n.js";
import { findPlayer } from "../../state/roles.js";
import { icon } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";

const NAMED_WRITERS = 4; // more are only counted

/** The way to write a word for the next match, and who has written one. @param {Session} session */
export function ownWord(session) {
  const [title, writers] = [h("b"), h("small")];
  const onclick = () => onDemand(import("../../dialogs/own-word.js"), ({ openOwnWord }) => openOwnWord(session));
  const element = h(
    "button",
    { type: "button", class: "own-word", "aria-haspopup": "dialog", onclick },
    icon("pencil"),
    h("span", {}, title, " ", writers),
  );

  function update() {
    const { room, you } = session;
    element.hidden = !you || !room.match.takesWords;
    const wrote = findPlayer(room, you)?.wrote;
    const names = room.players.filter((player) => player.wrote && player.id !== you).map(({ name }) => name);
    const who =
      names.length > NAMED_WRITERS
        ? t("ownWord.count", { n: names.length })
        : t("ownWord.writers", { n: names.length, names: listOf(names) });
    setAttributes(element, { "data-written": wrote });
    setText(title, t(wrote ? "ownWord.written" : "ownWord.write"));
    setText(writers, names.length > 0 ? who : t(wrote ? "ownWord.change" : "ownWord.invitation"));
  }
  return { element, update };
}
