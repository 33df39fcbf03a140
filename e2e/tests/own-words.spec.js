import { expect, test } from "../support/test.js";

const writing = (player) => player.page.locator(".own-word:visible");

test("a guest's word is kept through a reload, is unseen by others, and can be taken back", async ({ party }) => {
  const { ana, zoe } = await party.pair({}, { size: "small" });
  await ana.writeWord("wombat", "Cubes, famously");
  await zoe.send("writeWord", { word: "otter" });
  await expect(writing(ana)).toHaveText("Your word is in Zoe has written one");
  expect(JSON.stringify([zoe.room, zoe.events, zoe.board])).not.toMatch(/wombat|cubes/i);

  await ana.page.reload();
  await writing(ana).tap();
  const word = ana.dialog.getByLabel("Your word or phrase");
  await expect(word).toHaveValue(/^wombat$/i);
  await expect(word).toHaveCSS("-webkit-text-security", "disc");
  await expect(ana.dialog.getByLabel("Clue")).toHaveValue("Cubes, famously");
  await ana.press("Take it back");
  await expect(writing(ana)).toHaveText("Write a word Zoe has written one");
  await writing(ana).tap();
  await expect(word).toHaveValue("");
});

test("a word is written by keyboard alone, and one that cannot be played stays to be mended", async ({ party }) => {
  const { ana } = await party.pair();
  await writing(ana).press("Enter");
  await expect(ana.dialog.getByLabel("Your word or phrase")).toBeFocused();
  await ana.page.keyboard.type("o\n");
  await expect(ana.toast).toContainText("That word cannot be played.");
  await ana.page.keyboard.type("tter\n");
  await expect(writing(ana)).toContainText("Your word is in");
  await expect(writing(ana)).toBeFocused();
});

test("a word that was being typed as the match began is there at the podium", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"], rounds: 1 }, { size: "phone" });
  await writing(ana).tap();
  await ana.dialog.getByLabel("Your word or phrase").fill("womb");
  await zoe.send("start");
  await expect(ana.toast).toContainText("What you typed is kept");
  await expect(ana.dialog).toBeHidden();
  await zoe.send("solve", { word: "otter" });
  await writing(ana).tap();
  await expect(ana.dialog.getByLabel("Your word or phrase")).toHaveValue("womb");
});

test("the host is asked before a game that has no place for the words that were written", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna();
  await zoe.send("writeWord", { word: "otter" });
  await expect(writing(ana)).toContainText("Zoe has written one");
  await ana.pickGame("Race");
  await expect.poll(() => zoe.room.settings.mode).toBe("race");

  await ana.press("Change the game");
  await ana.dialog.getByRole("radio", { name: "Setter", exact: true }).click();
  await expect(ana.page.getByRole("alertdialog")).toContainText("The words that players wrote");
  expect(zoe.room.settings.mode).toBe("race");
  await ana.agree("Change it anyway");
  await expect.poll(() => zoe.room.settings.mode).toBe("setter");
});

test("a public room takes no words", async ({ party }) => {
  const zoe = await party.room({ public: true });
  await zoe.send("pause");
  const ana = await party.player();
  await ana.join(zoe.code, "Ana");
  await expect(ana.page.locator(".lobby .chips")).toContainText("Public");
  await expect(writing(ana)).toHaveCount(0);
});
