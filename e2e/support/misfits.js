/**
 * Runs in the page, and lists the text that does not fit: cut off, over other text, broken inside a word,
 * or larger than the word of a round. Text that scrolling brings into view is not cut off.
 */
export async function misfits() {
  // Resize observers run after a frame's callbacks.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const SLACK = 1.5; // pixels
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX" },
    { from: "top", to: "bottom", overflow: "overflowY" },
  ];
  const page = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const style = getComputedStyle;
  const found = new Set();
  const label = (element) => {
    const owner = element.closest("[class]:not([class=''])")?.classList[0] ?? "";
    return `.${owner} ${element.localName} "${element.textContent.trim().slice(0, 30)}"`;
  };
  const report = (fault, ...elements) => found.add(`${fault}: ${elements.map(label).join(" and ")}`);

  /** An element and those around it that can clip it, from the inside out. */
  function framesOf(element) {
    if (element === document.body) return [];
    const { position } = style(element);
    if (position === "fixed") return [element];
    return [element, ...framesOf((position === "absolute" && element.offsetParent) || element.parentElement)];
  }

  function isSeen(element) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    for (let at = element; at; at = at.parentElement) if (style(at).clipPath === "inset(50%)") return false;
    return true;
  }

  /** A font's box is taller than its letters, and those of close lines overlap. */
  function linesOf(range, size) {
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom }) => {
        const middle = (top + bottom) / 2;
        return { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      });
  }

  function isCut(line, frames, { from, to, overflow }) {
    let [start, end] = [line[from], line[to]];
    for (const frame of frames) {
      const kind = style(frame)[overflow];
      if (kind === "visible") continue;
      const box = frame.getBoundingClientRect();
      if (kind === "auto" || kind === "scroll") {
        // No scrolling reaches what spills out of the top, or shows a line in a slit.
        const reversed = style(frame).flexDirection === "column-reverse";
        const spills = from === "top" && !reversed && start + frame.scrollTop < box.top - SLACK;
        if (spills || box.height < line.bottom - line.top) return true;
        [start, end] = [box[from], box[to]];
      } else if (start < box[from] - SLACK || end > box[to] + SLACK) return true;
    }
    if (from === "left") return start < -SLACK || end > page.clientWidth + SLACK;
    const fixed = frames.some((frame) => style(frame).position === "fixed");
    return fixed ? start < -SLACK || end > page.clientHeight + SLACK : start + scrollY < -SLACK;
  }

  /** What is left of a line in the frames that the other text does not share. */
  function shownPart(line, frames, other) {
    const part = { ...line };
    for (const frame of frames) {
      if (other.frames.includes(frame) || style(frame).overflow === "visible") continue;
      const box = frame.getBoundingClientRect();
      for (const { from, to } of AXES) {
        part[from] = Math.max(part[from], box[from]);
        part[to] = Math.min(part[to], box[to]);
      }
    }
    return part;
  }

  const meet = (a, b) => AXES.every(({ from, to }) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);
  const overlap = (a, b) =>
    a.lines.some((one) =>
      b.lines.some((two) => meet(one, two) && meet(shownPart(one, a.frames, b), shownPart(two, b.frames, a))),
    );

  /** The page scrolls beneath a bar or a notice that has a ground of its own. */
  const floats = (frame) =>
    ["sticky", "fixed"].includes(style(frame).position) &&
    [frame, ...frame.children].some((part) => style(part).backgroundColor.startsWith("rgb("));

  function breaksAWord(node, size) {
    const range = new Range();
    return [...node.data.matchAll(/[\p{L}\p{M}\p{N}]{2,}/gu)].some((word) => {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const parts = linesOf(range, size);
      return parts.some((part) => part.top > parts[0].bottom);
    });
  }

  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !isSeen(element)) continue;
    const range = new Range();
    range.selectNode(node);
    const size = Number.parseFloat(style(element).fontSize);
    const [lines, frames] = [linesOf(range, size), framesOf(element)];
    const text = { element, size, lines, frames, layer: frames.find(floats), reads: /[\p{L}\p{N}]/u.test(node.data) };
    // A picture clue starts as a close-up.
    if (text.reads && lines.some((line) => AXES.some((axis) => isCut(line, frames, axis)))) report("cut off", element);
    if (lines.length > 1 && breaksAWord(node, size)) report("broken word", element);
    for (const other of texts) {
      if (other.layer === text.layer && overlap(text, other)) report("overlap", other.element, element);
    }
    texts.push(text);
  }

  for (const field of scope.querySelectorAll("input:read-write, textarea, select")) {
    const tooNarrow = field.offsetWidth < 4.5 * Number.parseFloat(style(field).fontSize);
    if (tooNarrow && isSeen(field)) report("narrow field", field.parentElement);
  }

  // Only a zoomed page may have to scroll to its keys.
  const lastKey = [...scope.querySelectorAll(".key")].filter(isSeen).at(-1);
  if (innerWidth >= 320 && lastKey?.getBoundingClientRect().bottom > innerHeight) report("out of view", lastKey);

  const tiles = [...scope.querySelectorAll(".board:not([data-outcome]) .word .tile")].filter(isSeen);
  if (tiles.length > 0) {
    // A phone has no room for a long word in large letters, so there the whole tile counts.
    const size = tiles.length > 7 ? tiles[0].offsetHeight : Number.parseFloat(style(tiles[0]).fontSize);
    for (const text of texts) if (text.reads && text.size > size + 0.5) report("larger than the word", text.element);
  }
  return [...found];
}
