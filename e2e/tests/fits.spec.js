import { catalogues } from "../support/catalogues.js";
import { expect, test } from "../support/test.js";

/** The texts of the matching elements that are cut off, by their own box or by one around them. */
const clipped = (locator) =>
  locator.evaluateAll((elements) => {
    if (elements.length === 0) return ["(nothing matches)"];
    function isClipped(element) {
      const range = new Range();
      range.selectNodeContents(element);
      const text = range.getBoundingClientRect();
      for (let frame = element; frame; frame = frame.parentElement) {
        if (getComputedStyle(frame).overflow === "visible") continue;
        const box = frame.getBoundingClientRect();
        // A line of text may stand a little taller than its box.
        if (text.left < box.left - 1 || text.right > box.right + 1) return true;
        if (text.top < box.top - 4 || text.bottom > box.bottom + 4) return true;
      }
      return text.width === 0 || text.left < 0 || text.right > innerWidth || text.bottom > innerHeight;
    }
    return elements.filter(isClipped).map((element) => element.textContent);
  });

const expectWhole = (locator) => expect.poll(() => clipped(locator)).toEqual([]);

test("at 200% zoom on a phone the code, the turn and its button are whole", async ({ party }) => {
  const zoomed = { size: "phone", viewport: { width: 195, height: 422 } };
  const { ana, zoe } = await party.hostedByAna({ words: ["otter"], turnSeconds: 300, buzz: true }, zoomed);
  await expect(ana.button("Host tools")).toBeVisible();
  await expectWhole(ana.page.locator(".code .tile, .bar small"));
  await ana.press("Start the game");
  await expect(ana.turn).toHaveText("Zoe’s turn");
  await zoe.guess("T");
  await expect(ana.turn).toHaveText("Your turn");
  await ana.page.locator(".turn").scrollIntoViewIfNeeded();
  await expectWhole(ana.page.locator(".turn :is(h2, .solve, .clock)"));
});

test("long names can be told apart in the lobby", async ({ party }) => {
  const { ana, code } = await party.pair({}, { size: "phone" });
  for (const name of ["Alexandra Papadopoulou", "Alexander Hamilton-Smith"]) await party.friend(code, name);
  const names = ana.page.locator(".lobby .name");
  await expect(names).toHaveCount(4);
  await names.last().scrollIntoViewIfNeeded();
  await expectWhole(names);
});

test("at 320 px long translations fit the lobby's cards", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-pictures" }, { size: "small" });
  await ana.press("Menu");
  await ana.page.getByLabel("Language").selectOption("uk");
  await ana.press(catalogues.uk["app.close"]);
  await ana.press(catalogues.uk["lobby.change"]);
  await ana.dialog.locator("summary").click();
  await expect(ana.page.locator(".category-cards")).toBeVisible();
  const tooWide = (elements) => elements.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
  expect(await ana.page.locator(".crowd small, .choice > span").evaluateAll(tooWide)).toEqual([]);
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

test("the big screen shows all of a 200-character clue", async ({ party }) => {
  const clue = "It swims in rivers and holds hands. ".repeat(6).slice(0, 200);
  const [tv, zoe] = await Promise.all([
    party.player({ viewport: { width: 1024, height: 768 } }),
    party.room({ words: [{ word: "otter", clue }] }),
  ]);
  await zoe.send("start");
  await tv.open(`r/${zoe.code}?screen`);
  await expect(tv.page.locator(".clue")).toContainText(clue);
  await expectWhole(tv.page.locator(".clue"));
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
    await expectWhole(ana.page.locator(".word .tile"));
    const scores = ana.page.locator(".scores");
    await expect(scores).toHaveAttribute("data-more");
    await scores.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    await expect(scores).not.toHaveAttribute("data-more");
  });
});
