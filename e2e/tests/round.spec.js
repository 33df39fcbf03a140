import { expect, test } from "../support/test.js";

test("three browsers win a round and lose one, and one reloads in mid-round", async ({ party }) => {
  const everyone = await Promise.all([
    party.player(),
    party.player({ size: "phone" }),
    party.player({ size: "small" }),
  ]);
  const [ana, ben, cy] = everyone;
  const code = await ana.create("Ana");
  await expect(ana.page.getByLabel("Invite link", { exact: true })).toHaveValue(`${party.server.url}r/${code}`);
  await ben.join(code, "Ben");
  await cy.open();
  await cy.page.getByLabel("Your name").fill("Cy");
  await cy.page.getByLabel("Room code").fill(` ${code.toLowerCase()} `);
  await cy.press("Join");
  await expect(cy.page.getByText("Waiting for Ana to start")).toBeVisible();

  await ana.press("Host tools");
  await ana.page.getByLabel("Time a turn").selectOption("No clock");
  await ana.page.getByLabel("Next round").selectOption("When I say");
  await ana.press("Close");
  await ana.openOwnList();
  await ana.page.getByRole("switch", { name: "Play the list in order" }).check();
  await ana.page.getByLabel("Paste a list").fill("otter\njigsaw");
  await ana.press("Check the list", "Play these words", "Start the game");

  await ana.guess("T");
  await ben.guess("Z");
  for (const player of everyone) await player.seesWord("_TT__");
  await cy.page.reload();
  await expect(cy.turn).toHaveText("Your turn");
  await cy.seesWord("_TT__");
  await expect(cy.chances).toHaveText("5 chances left");
  await cy.guess("O");
  await ana.guess("E");
  await ben.guess("R");
  await expect(ben.headline).toHaveText("You got it!");
  await expect(cy.headline).toHaveText("Ben got it!");
  await expect(ana.page.locator(".roster .score")).toHaveText(["20", "110", "10"]); // Ben turned the last tile, and so solved it
  await expect(ana.feed.locator('[data-kind="guess"] p')).toHaveText([
    "Ana found T 2 times",
    "Ben missed with Z",
    "Cy found O",
    "Ana found E",
    "Ben found R",
  ]);
  await expect(ana.feed).not.toContainText("away");

  await ana.press("Next round");
  for (const [index, letter] of [..."BCDEFH"].entries()) await everyone[(index + 2) % 3].guess(letter);
  for (const player of everyone) {
    await expect(player.headline).toHaveText("Out of chances");
    await player.seesWord("JIGSAW");
  }
  await expect(ana.page.locator('.tile[data-state="missed"]')).toHaveCount(6);
});

test("a whole-word guess says first what a miss costs", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"], wrongWord: "chance" });
  await ana.press("Solve");
  await expect(ana.button("Guess it")).toHaveAccessibleDescription("A wrong word costs one chance.");
  await ana.press("Guess a letter");
  await ana.solve("other");
  await expect(ana.chances).toHaveText("5 chances left");
  await ana.solve(" Otter ");
  await expect(ana.headline).toHaveText("You got it!");
});

for (const chances of [1, 4, 12]) {
  test(`each of ${chances} misses draws more of the figure, and the last one finishes it`, async ({ party }) => {
    const { ana } = await party.solo({ words: ["zzz"], chances });
    const drawn = ana.page.locator(".stage .stroke[data-drawn]");
    for (const letter of "ABCDEFGHIJKL".slice(0, chances)) {
      const before = await drawn.count();
      await ana.page.keyboard.press(letter);
      await expect(ana.key(letter)).toHaveAttribute("data-state", "miss");
      await expect.poll(() => drawn.count()).toBeGreaterThan(before);
    }
    await expect(ana.page.locator(".stage .stroke:not([data-drawn])")).toHaveCount(0);
  });
}

test("the turn shows in the tab's title, and the clock follows the server's", async ({ party }) => {
  const anHourFast = (page) => page.clock.install({ time: Date.now() + 3_600_000 });
  const { ana, zoe } = await party.pair({ words: ["otter"], turnSeconds: 600 }, { prepare: anHourFast });
  await zoe.send("start");
  await expect(ana.turn).toHaveText("Zoe’s turn");
  await expect(ana.page).toHaveTitle("Round 1 · Hangman");
  await zoe.guess("O");
  await expect(ana.page).toHaveTitle("▶ Your turn · Hangman");
  await expect(ana.page.getByRole("timer")).toHaveAccessibleName(/^(600|5\d\d) seconds left$/);
});

test("a player who let the clock run out can come back", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"], turnSeconds: 1 });
  await expect(ana.turn).toHaveText("Still there?");
  await ana.press("I’m back");
  await expect(ana.feed).toContainText("Ana is back");
});

test("the gentle picture leaves no gallows in art or text", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"] });
  await expect(ana.page.locator(".stage .figure")).toHaveAttribute("data-picture", "gallows");
  await ana.press("Menu");
  await ana.page.getByLabel("Gentle picture").check();
  await expect(ana.page.locator(".stage .figure")).toHaveAttribute("data-picture", "snowman");
  await expect(ana.page).toHaveTitle(/Snowman$/);
  await ana.open();
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveAccessibleName("Snowman");
  await expect(ana.page.locator('[data-picture="gallows"]')).toHaveCount(0);
});

test("tiles turn over, unless motion is to be reduced", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"] }, { reducedMotion: "no-preference" });
  await ana.guess("O");
  const tile = ana.page.locator(".word .tile").first();
  await expect(tile).toHaveCSS("animation-name", "turn-over");
  await ana.page.emulateMedia({ reducedMotion: "reduce" });
  await expect(tile).toHaveCSS("animation-name", "none");
  await ana.guess("Z");
  expect(await ana.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("sound is off until it is asked for", async ({ party }) => {
  const countNotes = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
  const { ana } = await party.solo({ words: ["otter"] }, { prepare: countNotes });
  const notes = () => ana.page.evaluate(() => window.notes);
  await ana.guess("O");
  await ana.press("Menu");
  expect(await notes()).toBe(0);
  await ana.page.getByLabel("Sound").check();
  await expect.poll(notes).toBe(2);
  await ana.press("Close");
  await ana.guess("T");
  await expect.poll(notes).toBe(4);
});
