import { expect, test } from "../support/test.js";

test("a guess made offline lapses with its turn", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { root: proxy.url });
  await zoe.send("start");
  await zoe.guess("T");
  await expect(ana.turn).toHaveText("Your turn");
  proxy.cut();
  await ana.key("Z").click();
  await zoe.send("skipTurn");
  await zoe.guess("O");
  proxy.mend();
  await expect(ana.toast).toHaveText("That turn was over, so nothing happened.");
  await ana.guess("E");
  expect(await zoe.guesses()).toEqual(["T", "O", "E"]);
});

test("skipping a slow player who has just moved skips nobody", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.hostedByAna({ words: ["otter"] }, { root: proxy.url });
  await ana.press("Start the game", "Host tools");
  await expect(ana.button("Skip Zoe’s turn")).toBeVisible();
  proxy.cut();
  await zoe.guess("T");
  await ana.press("Skip Zoe’s turn");
  proxy.mend();
  await expect(ana.toast).toHaveText("That turn was over, so nothing happened.");
  await expect(ana.turn).toHaveText("Your turn");
});

test("a room that is made in the page is kept for its maker", async ({ party }) => {
  const ana = await party.player();
  const zoe = await party.friend(await ana.create("Ana"), "Zoe");
  expect(zoe.room.settings.keepHost).toBe(true);
});

test("the winner of a match still wins it after leaving", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"], rounds: 1 });
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await zoe.send("leave");
  await expect(ana.feed).toContainText("Zoe left");
  await expect(ana.headline).toHaveText("Zoe wins the match!");
});

test("a setter can look at their word, after a reload too, and nobody else is offered that", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "setter" });
  await zoe.send("start");
  await zoe.send("setWord", { word: "badger" });
  await expect(ana.turn).toHaveText("Your turn");
  await expect(ana.button("Show my word")).toBeHidden();
  await zoe.send("skipWord");
  await zoe.send("start");
  await ana.page.locator(".setter input.masked").fill("otter");
  await ana.page.keyboard.press("Enter");
  await ana.seesWord("_____");
  await ana.page.reload();
  await ana.press("Show my word");
  await expect(ana.toast).toHaveText("The answer is OTTER");
});

test("versus does not say that chances ran out to a player who has some left", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "versus", words: ["otter"], chances: 2 });
  await zoe.send("start");
  await zoe.send("solve", { word: "utter" });
  await ana.page.goto("about:blank");
  await expect.poll(() => zoe.room.phase).toBe("over");
  await ana.open(`r/${zoe.code}`);
  await expect(ana.chances).toHaveText("2 chances left");
  await expect(ana.headline).toHaveText("Those still in were away");
});

test("the cost of a wrong word is offered only where it counts", async ({ party }) => {
  const { ana } = await party.hostedByAna({ mode: "versus" });
  const cost = ana.page.getByLabel("A wrong word");
  await ana.press("More");
  await expect(ana.button("Save")).toBeVisible();
  await expect(cost).toBeHidden();
  await ana.press("Close");
  await ana.page.getByRole("radio", { name: "Classic" }).check({ force: true });
  await expect(ana.page.locator(".lobby")).toContainText("share your chances");
  await ana.press("More");
  await expect(cost).toBeVisible();
  await ana.page.getByLabel("Anyone may solve at any time").check();
  await expect(cost).toBeHidden();
});

test("going public shows the two settings that it changes, and saves what is shown", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ wrongWord: "lose" });
  const [cost, filter, listed] = ["A wrong word", "Filter rude words", "List the room in public"].map((label) =>
    ana.dialog.getByLabel(label),
  );
  await ana.press("More");
  await listed.check();
  await expect(ana.dialog.getByRole("status")).toContainText("rude words are filtered");
  await expect(cost).toHaveValue("chance");
  await expect(filter).toBeChecked();
  await listed.uncheck();
  await expect(cost).toHaveValue("lose");
  await expect(filter).not.toBeChecked();
  await listed.check();
  await cost.selectOption("lose");
  await ana.press("Save");
  await expect.poll(() => zoe.room.settings).toMatchObject({ public: true, filter: true, wrongWord: "lose" });
});
