import { expect, test } from "../support/test.js";

test("anyone may buzz in, by touch at 320 px, with the clock in sight, and only a word that fits can be sent", async ({
  party,
}) => {
  const { ana, zoe, code } = await party.pair({ words: ["otter"], buzz: true, turnSeconds: 600 }, { size: "small" });
  await party.friend(code, "Ben");
  await zoe.send("start");
  await ana.button("I know it!").tap();
  await expect(ana.page.getByRole("timer")).toBeInViewport({ ratio: 1 });
  for (const letter of "OTH") await ana.key(letter).tap();
  await ana.button("Erase a letter").tap();
  await ana.seesWord("OT___");
  await expect(ana.button("Guess it")).toBeDisabled();
  await expect(ana.button("Cancel")).toBeVisible();

  await zoe.guess("T"); // play goes on, and now it is Ana's turn
  await expect(ana.button("Guess a letter")).toBeInViewport({ ratio: 1 });
  await ana.seesWord("OTT__");
  await ana.key("T").tap({ force: true }); // a played letter cannot be in an empty tile
  for (const letter of "ER") await ana.key(letter).tap();
  await ana.seesWord("OTTER");
  expect(await zoe.guesses()).toEqual(["T"]);
  await ana.button("Guess it").tap();
  await expect(ana.turn).toHaveText("You have it. Shh!");
  await zoe.send("skipTurn");
  await expect(ana.headline).toHaveText("You got it!");
  await expect(ana.page.locator(".standings .gain")).toHaveText(["+100", "+10", ""]);
});

test("a typed letter that turns out to be a miss leaves the draft, and a wrong word ends one's buzzing", async ({
  party,
}) => {
  const { ana, zoe } = await party.pair({ words: ["otter"], buzz: true });
  await zoe.send("start");
  await ana.press("I know it!");
  await ana.page.keyboard.type("other");
  await zoe.guess("H");
  await ana.seesWord("OT_ER");
  await ana.page.keyboard.type("z\n");
  await expect(ana.page.getByText("Letters only, until the next word.")).toBeVisible();
  await expect(ana.page.locator(".roster [data-barred]")).toContainText("has had their try");
  await ana.seesWord("_____");
  await expect(ana.page.locator(".turn .solve")).toBeHidden();
  await expect(ana.chances).toHaveText("5 chances left");
});

test("Enter opens and sends, Backspace erases, Escape gives up, and accents and spaces may be typed", async ({
  party,
}) => {
  const { ana, zoe } = await party.solo({ language: "fr", words: ["cœur d'élève"] });
  const { keyboard } = ana.page;
  await keyboard.type("\nab");
  await keyboard.press("Backspace");
  await ana.seesWord("A___ _'_____");
  await keyboard.press("Escape");
  await ana.seesWord("____ _'_____");
  await ana.press("Solve");
  for (const key of "cœur d'élève") await ana.page.locator("body").dispatchEvent("keydown", { key });
  await keyboard.press("Space");
  await expect(ana.page.locator(".announcer")).toContainText("C, O, U, R, space, D, ', E, L, E, V, E. Ready to send.");
  expect(await zoe.guesses()).toEqual([]);
  expect(zoe.room.phase).toBe("playing");
  await keyboard.press("Enter");
  await expect(ana.headline).toHaveText("You got it!");
});

test("a draft goes when the turn does, unless anyone may buzz in", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] });
  await zoe.send("start");
  await zoe.guess("E");
  await ana.press("Solve", "O");
  await ana.seesWord("O__E_");
  await zoe.send("skipTurn");
  await ana.seesWord("___E_");
  await expect(ana.button("Guess it")).toBeHidden();
});
