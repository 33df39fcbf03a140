import { expect, test } from "../support/test.js";

const OTTER = { words: ["otter"], buzz: true };
const card = (player, id) => player.page.locator(`.strip [data-player="${id}"]`);
const heard = (player, ...sentences) => expect(player.page.locator(".announcer p")).toContainText(sentences);

test("an answer in progress outlives another's solve, and scores second, by touch at 320 px", async ({ party }) => {
  const { ana, zoe } = await party.pair(OTTER, { size: "small" });
  await zoe.send("start");
  await zoe.guess("T");
  await ana.button("Solve").tap();
  await ana.key("O").tap();
  await expect.poll(() => zoe.room.round.typing).toEqual([zoe.idOf("Ana")]);
  const keyBefore = await ana.key("E").boundingBox();

  await zoe.send("solve", { word: "otter" });
  await expect(ana.page.locator(".last-call")).toContainText("Last call!Zoe has it");
  await expect(ana.turn).toHaveText("Solve it for 70!");
  await expect(ana.page.getByRole("timer")).toBeInViewport({ ratio: 1 });
  await ana.seesWord("OTT__");
  expect(await ana.key("E").boundingBox()).toEqual(keyBefore);
  await heard(ana, "Zoe solved it", "Last call!", "Solve it for 70!");
  for (const letter of "ER") await ana.key(letter).tap();
  await ana.button("Guess it").tap();

  await expect(ana.headline).toHaveText("Zoe was first!");
  await expect(ana.page.locator(".standings .reasons")).toHaveText([
    "1 letter: 10 · Solved first: 100",
    "Solved second: 70",
  ]);
  await heard(ana, "You scored 70.", "Solved second: 70");
});

test("the keys type at once, all see who is typing and who has it, and wrong answers wait for the end", async ({
  party,
}) => {
  const [{ ana, zoe, code }, tv] = await Promise.all([party.pair(OTTER), party.player()]);
  const [ben, cy] = [await party.friend(code, "Ben"), await party.friend(code, "Cy")];
  await tv.open(`r/${code}?screen`);
  await zoe.send("start");
  await Promise.all([ana.seesWord("_____"), tv.seesWord("_____")]);
  await zoe.send("solve", { word: "otter" });
  await ben.send("solve", { word: "llama" });
  await cy.send("typing", { on: true });
  await expect(card(ana, cy.id)).toHaveAccessibleName(/typing/);
  await expect(card(ana, zoe.id)).toHaveAccessibleName(/has it/);
  await expect(card(tv, cy.id)).toHaveAttribute("data-typing");
  await expect(tv.page.getByRole("timer")).toBeInViewport({ ratio: 1 });
  expect(zoe.room.round.typing).toEqual([cy.id]); // Ana's tiles opened by themselves, and she has not begun

  await ana.page.keyboard.type("otter\n");
  await expect(ana.turn).toHaveText("You have it. Shh!");
  await ana.seesWord("_____");
  await expect(tv.page.locator(".last-call")).toContainText("Zoe and Ana have it");
  await expect(tv.page.locator(".wrong-answers")).toBeHidden();
  await cy.send("solve", { word: "pizza" });
  for (const { page } of [ana, tv]) {
    await expect(page.locator(".wrong-answers li")).toHaveText(["LLAMA Ben", "PIZZA Cy"]);
    await expect(page.locator(".wrong-answers")).toBeInViewport({ ratio: 1 });
  }
  await expect(ana.feed).toContainText("Cy missed with PIZZA");
});

test("a wrong answer in play shows large for a moment, and covers no tile or key", async ({ party }) => {
  const { ana, zoe } = await party.pair(OTTER, { size: "small", prepare: (page) => page.clock.install() });
  await zoe.send("start");
  await ana.seesWord("_____");
  await zoe.send("solve", { word: "llama" });
  const sticker = ana.page.locator(".wrong-answers b");
  await expect(sticker).toHaveText("LLAMA");
  const [answer, tile] = [await sticker.boundingBox(), await ana.page.locator(".word .tile").first().boundingBox()];
  expect(answer.height).toBeGreaterThan(28);
  expect(answer.y + answer.height).toBeLessThan(tile.y);
  await ana.page.clock.fastForward(3500);
  await expect(sticker).toBeHidden();
});

test("full tiles are sent before the last call runs out", async ({ party }) => {
  const { ana, zoe } = await party.pair(OTTER, { prepare: (page) => page.clock.install() });
  await zoe.send("start");
  await ana.press("I know it!");
  await ana.page.keyboard.type("otter");
  await zoe.send("solve", { word: "otter" });
  await expect(ana.turn).toHaveText("Solve it for 70!");
  await ana.page.clock.fastForward(11_500);
  await expect(ana.page.locator(".standings .gain")).toHaveText(["+100", "+70"]);
});

test("a line of chat keeps its caret in the last call, and is held until its writer has answered", async ({
  party,
}) => {
  const { ana, zoe, code } = await party.pair(OTTER);
  await party.friend(code, "Ben");
  await zoe.send("start");
  await ana.seesWord("_____");
  await ana.chat.fill("so fast");
  await zoe.send("solve", { word: "otter" });
  await expect(ana.turn).toHaveText("Solve it for 70!");
  await expect(ana.chat).toBeFocused();
  await ana.page.keyboard.type("!\n");
  await expect(ana.feed).toContainText("so fast! Held until you answer");
  await ana.key("L").click();
  await ana.page.keyboard.type("lama\n");
  await expect.poll(() => zoe.events.slice(-2)).toMatchObject([{ kind: "solve" }, { kind: "chat", text: "so fast!" }]);
  await expect(ana.toast).toHaveCount(0);
});

test("the last call still counts a solver who has left", async ({ party }) => {
  const { ana, zoe } = await party.pair(OTTER);
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await zoe.send("leave");
  await expect(ana.page.locator(".last-call")).toContainText("1 player has it");
});

test("the last call promises no clue, since no more letters can miss", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({ pack: "en-party", buzz: true, clueAfter: 2, teacher: true });
  const ben = await party.friend(code, "Ben");
  await zoe.send("start");
  await expect(ana.page.locator(".clue")).toHaveText("A clue comes after 2 misses");
  await ben.send("solve", { word: (await zoe.send("peek")).word });
  await expect(ana.turn).toHaveText("Solve it for 70!");
  await expect(ana.page.locator(".clue")).toHaveText("");
});

test("a pause keeps an answer in progress", async ({ party }) => {
  const { ana, zoe } = await party.pair(OTTER);
  await zoe.send("start");
  await ana.press("I know it!", "O");
  await zoe.send("pause");
  await expect(ana.turn).toHaveText("Paused");
  await zoe.send("unpause");
  await expect(ana.turn).toHaveText("Zoe’s turn");
  await ana.seesWord("O____");
});

test("one who has no idea says so, away from where I know it! was, and the round ends at once", async ({ party }) => {
  const { ana, zoe } = await party.pair(OTTER, { size: "small" });
  await zoe.send("start");
  const buzz = await ana.button("I know it!").boundingBox();
  await zoe.send("solve", { word: "otter" });
  const giveUp = await ana.button("No idea").boundingBox();
  expect(giveUp.x + giveUp.width).toBeLessThan(buzz.x);
  await ana.button("No idea").tap();
  await expect(ana.headline).toHaveText("Zoe got it!");
  await expect.poll(() => zoe.events.at(-1).kind).toBe("gaveUp");
});

test("somebody who arrives in the last call is told that they play from the next round", async ({ party }) => {
  const [{ ana, zoe, code }, late] = await Promise.all([party.pair(OTTER), party.player()]);
  await party.friend(code, "Ben");
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await zoe.send("pause"); // so that the call outlasts a slow page load
  await late.join(code, "Lee");
  await zoe.send("unpause");
  await expect(late.turn).toHaveText("You play from the next round.");
  await ana.button("No idea").click();
  await expect(ana.turn).toHaveText("Who else has it?");
});
