// The host's card for playing against the audience, and the choices that come with it.
/** @import { Session } from "../../state/session.js" */
/** @import { Editor } from "./game-picker.js" */
import { t } from "../../i18n/i18n.js";
import { modes } from "../../modes/modes.js";
import { field, setOptions, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../people/avatar.js";
import { choiceCard } from "./choices.js";
import { inviteLink } from "./invite.js";

const USUAL_SECONDS = 15;
const VOTE_SECONDS = [5, 10, USUAL_SECONDS, 20, 30, 45, 60, 90, 120];

/**
 * One of the room's addresses, ready to be copied.
 * @param {string} label
 * @param {string} code
 * @param {string} query
 */
function address(label, code, query) {
  const input = h("input", { readonly: true });
  input.onfocus = () => input.select();
  inviteLink(code).then((link) => {
    input.value = `${link}?${query}`;
  });
  return field(label, input);
}

/**
 * @param {Session} session
 * @param {Editor} editor
 */
export function audiencePicker({ room: { code } }, editor) {
  /** @param {boolean} audience */
  function choose(audience) {
    const { mode } = editor.settings();
    const fitting = [mode, ...Object.keys(modes)].find((name) => modes[name]?.card?.seatsCrowd);
    editor.change(audience ? { audience, mode: fitting } : { audience });
  }
  const card = choiceCard(
    { type: "checkbox", name: "audience", choose },
    avatar({ id: "", crowd: true }),
    t("audience.card"),
  );
  const length = h("select");
  length.onchange = () => editor.change({ voteSeconds: Number(length.value) });
  const seats = toggle(t("audience.closeSeats"), false, (seatsClosed) => editor.change({ seatsClosed }));
  const options = h(
    "div",
    { class: "stack" },
    h("p", { class: "hint" }, t("audience.how")),
    field(t("audience.voteLength"), length),
    seats.element,
    address(t("audience.link"), code, "watch"),
    address(t("audience.overlay"), code, "overlay"),
  );

  function update() {
    const { audience = false, voteSeconds = USUAL_SECONDS, seatsClosed = false } = editor.settings();
    card.input.checked = audience;
    seats.input.checked = seatsClosed;
    options.hidden = !audience;
    if (!audience || length.value === `${voteSeconds}`) return; // filling it again would close an open list
    const offered = [...new Set([...VOTE_SECONDS, voteSeconds])].sort((a, b) => a - b);
    setOptions(
      length,
      offered.map((n) => [n, t("audience.seconds", { n })]),
      voteSeconds,
    );
  }
  return { element: h("div", { class: "audience-picker" }, card.element, options), update };
}
