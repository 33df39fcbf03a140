/** @import { Round } from "../../net/protocol.js" */
/** @import { Draft } from "./draft.js" */
import { t } from "../../i18n/i18n.js";
import { describeBoard } from "../../i18n/narration.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { withFinalSigma } from "./small-letters.js";
import { cellsOf, layOut } from "./word-layout.js";

/**
 * The word as tiles, which turn over as letters are found.
 * @param {AbortSignal} signal
 * @param {number} largest The widest that a tile may be, in pixels.
 * @param {Draft} draft Shows in the empty tiles.
 */
export function word(signal, largest, draft) {
  const element = h("div", { class: "word", role: "img" });
  /** @type {HTMLElement[]} */
  let tiles = [];
  /** @type {string[]} */
  let mask = [];
  let drawnRound = "";

  function arrange() {
    const { rows, size } = layOut(mask, { width: element.clientWidth, height: element.clientHeight, largest });
    element.style.setProperty("--tile", `${Math.floor(size)}px`);
    const layout = JSON.stringify([drawnRound, rows]);
    if (element.dataset.layout === layout) return; // moving a tile would replay its turn
    element.dataset.layout = layout;
    element.replaceChildren(
      ...rows.map(({ start, end, split }) =>
        h("div", { class: "tiles", "data-split": split }, ...tiles.slice(start, end)),
      ),
    );
  }

  const resizing = new ResizeObserver(arrange);
  resizing.observe(element);
  signal.addEventListener("abort", () => resizing.disconnect());

  /** @param {Round} round */
  function update(round) {
    mask = round.mask;
    const shape = `${round.number}:${mask.length}`;
    const fresh = shape !== drawnRound;
    if (fresh) tiles = mask.map(() => h("span", { class: "tile" }));
    drawnRound = shape;

    const answer = cellsOf(round.word ?? "");
    const faces = withFinalSigma(
      mask.map((cell, i) => draft.typed.get(i) ?? (cell === "_" && answer[i] ? answer[i] : cell)),
    );
    const { cursor } = draft;
    let turning = 0;
    tiles.forEach((tile, index) => {
      const found = mask[index] !== "_";
      const text = (found ? mask[index] : answer[index]) ?? "";
      const typed = draft.typed.get(index);
      const wasFaceDown = ["blank", "typed"].includes(tile.dataset.state ?? "");
      if (text && wasFaceDown) {
        tile.style.setProperty("--order", `${turning++}`);
        tile.classList.add("turning");
      }
      setText(tile, typed || text ? faces[index] : "");
      const letterState = found ? "found" : text ? "missed" : typed ? "typed" : "blank";
      setAttributes(tile, {
        "data-state": text && !/\p{L}/u.test(text) ? "given" : letterState,
        "data-cursor": index === cursor,
      });
    });
    setAttributes(element, {
      "aria-label": round.word ? t("result.word", { word: round.word }) : describeBoard(mask),
      "data-long": mask.length > 11,
      hidden: mask.length === 0,
    });
    if (!fresh) return;
    // One short word needs no more height than its width allows it to use.
    element.style.setProperty("--cells", `${mask.includes(" ") ? 1 : mask.length}`);
    arrange();
    // The rest of the board may yet move in this frame. Observing afresh measures again before it is painted.
    resizing.disconnect();
    resizing.observe(element);
  }
  return { element, update };
}

/**
 * A few letters as tiles, for the game's name and a room's code.
 * @param {string} text "_" makes a blank tile.
 * @param {string} label What a screen reader says.
 */
export const tileText = (text, label) =>
  h(
    "span",
    { class: "tiles", dir: "ltr", translate: "no", role: "img", "aria-label": label },
    ...cellsOf(text).map((cell) =>
      cell === "_" ? h("span", { class: "tile", "data-state": "blank" }) : h("span", { class: "tile" }, cell),
    ),
  );
