import { catalogues } from "../support/catalogues.js";
import { SIZES } from "../support/player.js";
import { expect, test } from "../support/test.js";

/** What is off the screen, overlapping or too small; empty when the round fits. */
function faults() {
  const found = [];
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  for (const scroller of [document.documentElement, document.querySelector("main")]) {
    const spills = scroller.scrollHeight > scroller.clientHeight || scroller.scrollWidth > scroller.clientWidth;
    if (spills) found.push(`${scroller.tagName} scrolls`);
  }
  for (const selector of [".word .tile", ".chances", ".turn", ".key"]) {
    const onScreen = (box) =>
      box.width > 0 && box.x >= 0 && box.y >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    if (!boxes(selector).every(onScreen)) found.push(`${selector} is off the screen`);
  }
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const others = boxes(".chances, .misses li, .clue, .turn, .key");
  if (boxes(".word .tile").some((tile) => others.some((other) => overlap(tile, other))))
    found.push("tiles are covered");
  if (boxes('.word .tile[data-state="blank"]').some((tile) => tile.width < 12)) found.push("tiles are too small");
  return found;
}

const clue = "A clue that is long enough to need a second line on a small phone";

for (const { name, language, word, misses, crowd } of [
  { name: "a 20-letter word and 50 players", language: "en", word: "internationalisation", misses: "B", crowd: 49 },
  {
    name: "a 60-character phrase",
    language: "en",
    word: "people who live in glass houses should not throw heavy stone",
    misses: "BCFJKMQXZ",
  },
  { name: "four rows of keys", language: "pl", word: "konstantynopolitańczykowianeczka", misses: "B" },
  { name: "twelve keys in a row", language: "ru", word: "достопримечательность", misses: "Б" },
]) {
  test(`a round with ${name} fits every screen without scrolling`, async ({ party }) => {
    const { ana, code } = await party.solo({ language, words: [{ word, clue }], chances: 12 }, { size: "small" });
    await ana.guess(misses);
    await Promise.all(Array.from({ length: crowd ?? 0 }, (_, i) => party.friend(code, `${"W".repeat(21)} ${i}`)));
    await expect(ana.page.locator(".strip li")).toHaveCount(1 + (crowd ?? 0));
    for (const [size, viewport] of Object.entries(SIZES)) {
      await ana.page.setViewportSize(viewport);
      await expect.poll(() => ana.page.evaluate(faults), size).toEqual([]);
    }
  });
}

test("on a phone the chat opens over the keyboard, and the turn stays in view", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { size: "small" });
  const panel = ana.button("Players and chat");
  await zoe.send("start");
  await zoe.send("chat", { text: "hello" });
  await expect(ana.page.locator(".ticker")).toHaveText("Zoe hello");
  await expect(panel).toHaveAttribute("data-unread");
  await panel.tap();
  await zoe.guess("T");
  await expect(ana.turn).toHaveText("Your turn");
  for (const part of [ana.turn, ana.chat, ana.page.locator(".word")]) await expect(part).toBeInViewport({ ratio: 1 });
  await panel.tap();
  await expect(panel).not.toHaveAttribute("data-unread");
  await ana.guess("O");

  await panel.tap();
  await ana.page.setViewportSize({ width: 320, height: 300 }); // what the phone's own keyboard leaves
  for (const part of [panel, ana.turn, ana.chat]) await expect(part).toBeInViewport({ ratio: 1 });
  await zoe.send("solve", { word: "otter" });
  await expect(ana.headline).toBeInViewport({ ratio: 1 });
});

/** The choices that a drop-down would cut short. */
function clippedChoices() {
  const ruler = document.createElement("canvas").getContext("2d");
  return [...document.querySelectorAll("select")].flatMap((select) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    ruler.font = font;
    return [...select.options].map((option) => option.text).filter((text) => ruler.measureText(text).width > room + 1);
  });
}

test("on a small phone, in German, no drop-down cuts a choice short", async ({ party }) => {
  const ana = await party.player({ size: "small", locale: "de" });
  await ana.open();
  await expect(ana.page.getByRole("option")).toHaveCount(30);
  expect(await ana.page.evaluate(clippedChoices)).toEqual([]);
  await ana.page.getByLabel("Dein Name").fill("Ana");
  await ana.page.keyboard.press("Enter");
  await ana.press(catalogues.de["lobby.change"]);
  await ana.dialog.locator("summary").click();
  await ana.dialog.getByLabel(catalogues.de["audience.card"]).check(); // which brings out one more drop-down
  expect(await ana.page.evaluate(clippedChoices)).toEqual([]);
  await ana.press("Mehr");
  await ana.dialog.getByLabel("Alle dürfen jederzeit lösen").uncheck(); // which brings out the last drop-down
  expect(await ana.page.evaluate(clippedChoices)).toEqual([]);
});

test("a right-to-left name stands beside its avatar like any other", async ({ party }) => {
  const { ana, zoe, code } = await party.pair();
  await party.friend(code, "سلمى");
  await zoe.send("start");
  await ana.press("Players and chat");
  const names = ana.page.locator(".roster .name");
  await expect(names.last()).toBeVisible();
  const leftEdges = await names.evaluateAll((all) =>
    all.map((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      return Math.round(range.getBoundingClientRect().left);
    }),
  );
  expect(leftEdges).toEqual(Array(3).fill(leftEdges[0]));
});

test("the tiles of a new round are as large as those of the last", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({ words: ["jigsaw", "coyote"] }, { size: "phone" });
  for (const name of ["Ben", "Chidi"]) await party.friend(code, name);
  const width = async () => (await ana.page.locator(".word .tile").first().boundingBox()).width;
  await zoe.send("start");
  await ana.seesWord("______");
  const first = await width();
  await zoe.send("solve", { word: "jigsaw" });
  await expect(ana.headline).toBeVisible();
  await zoe.send("start");
  await ana.seesWord("______");
  await expect.poll(width).toBe(first);
});

test("on a wide screen the chat gets its column only once somebody speaks", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] });
  const share = async () => (await ana.page.locator("main").boundingBox()).width / SIZES.desktop.width;
  await zoe.send("start");
  await expect(ana.page.locator(".strip")).toBeVisible();
  expect(await share()).toBeGreaterThan(0.95);
  await ana.say("hello");
  await expect(ana.feed.locator("[data-kind=chat]")).toContainText("hello");
  await expect(ana.chat).toBeFocused();
  expect(await share()).toBeLessThan(0.8);
});

test("at 320 px a picture clue fits above a teacher's desk", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-pictures", mode: "vote", teacher: true }, { size: "small" });
  await ana.press("Start the game");
  await expect(ana.page.locator(".desk .roll")).toBeVisible();
  const rows = await ana.page.locator("main > .offer:visible, .stage, .word, .clue[role=img], .turn, .desk").all();
  const boxes = await Promise.all(rows.map((row) => row.boundingBox()));
  expect(boxes).toHaveLength(6);
  expect(boxes.filter((box, i) => i > 0 && box.y < boxes[i - 1].y + boxes[i - 1].height - 1)).toEqual([]);
});

test("a clue that has no room says that there is more, until its end is read", async ({ party }) => {
  const clue = "It swims in rivers and holds hands. ".repeat(5);
  const { ana } = await party.solo({ words: [{ word: "otter", clue }] }, { size: "small" });
  const box = ana.page.locator(".clue");
  await expect(box).toHaveCSS("background-image", /gradient/);
  await box.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(box).toHaveCSS("background-image", "none");
});

test.describe("with 30 players", () => {
  test.use({ flags: "--no-rate-limits" });

  test("the word stays in view at the end of a match, and the scores show that they scroll", async ({ ownParty }) => {
    const { ana, zoe, code } = await ownParty.pair({ words: ["otter"], rounds: 1, maxPlayers: 30 }, { size: "small" });
    await Promise.all(Array.from({ length: 28 }, (_, n) => ownParty.friend(code, `Player ${n}`)));
    await zoe.send("start");
    await ana.key("Q").focus(); // the focus moves on when the keys go, and may scroll the page
    await zoe.send("solve", { word: "otter" });
    await expect(ana.headline).toHaveText("Zoe wins the match!");
    await expect(ana.page.locator(".word")).toBeInViewport({ ratio: 1 });
    const scores = ana.page.locator(".scores");
    await expect(scores).toHaveAttribute("data-more");
    await scores.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    await expect(scores).not.toHaveAttribute("data-more");
  });
});
