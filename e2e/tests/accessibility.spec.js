// Besides these, screens.spec.js has axe check every screen.
import { violationsOn } from "../support/axe.js";
import { expect, test } from "../support/test.js";

test("axe still finds a violation on a page that it has passed before", async ({ party }) => {
  const ana = await party.player();
  await ana.open();
  await expect(ana.button("Play with friends")).toBeVisible();
  expect(await violationsOn(ana.page)).toEqual([]);
  await ana.button("Play with friends").evaluate((button) => {
    button.style.cssText = "color: #777; background: #888; transition: none";
  });
  expect(await violationsOn(ana.page)).toMatchObject([{ id: "color-contrast" }]);
});

test("a whole round can be played by keyboard alone", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player(), party.room({ words: ["pot", "otter"] })]);
  const { keyboard } = ana.page;
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS("outline-style", "solid");
  }

  await ana.open(`r/${zoe.code}`);
  await tabTo(ana.page.getByLabel("Your name"));
  await keyboard.type("Ana\n");
  await expect(ana.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana"]);
  await zoe.send("leave");
  await tabTo(ana.button("Start the game"));
  await keyboard.press("Enter");
  await expect(ana.turn).toBeFocused();
  await tabTo(ana.key("T"));
  await keyboard.press("Space");
  await ana.seesWord("__T");
  await expect(ana.key("T")).toBeFocused();
  await keyboard.press("p");
  await ana.seesWord("P_T");
  await keyboard.press("o");
  await expect(ana.headline).toBeFocused();
  await tabTo(ana.button("Play again"));
  await keyboard.press("Enter");
  await tabTo(ana.button("Solve"));
  await keyboard.press("Enter");
  await keyboard.type("otter\n");
  await expect(ana.headline).toHaveText("You got it!");
  await expect(ana.headline).toBeFocused();
});

test("the board, each guess and the turn are announced", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["a-ha"] });
  const heard = (...sentences) => expect(ana.page.locator('[aria-live="polite"] p')).toContainText(sentences);
  await zoe.send("start");
  await heard("Round 1", "The word: blank, -, blank, blank", "Zoe’s turn");
  await zoe.guess("A");
  await heard("Zoe found A 2 times", "The word: A, -, blank, A", "Your turn");
  await ana.guess("Z");
  await heard("Ana missed with Z", "5 chances left", "Zoe’s turn");
  await zoe.guess("H");
  await heard("Zoe found H", "Zoe got it!", "The word was A-HA");
});

test("keys are buttons named by their letter, and hits differ from misses by more than colour", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"] });
  await ana.guess("TZ");
  await expect(ana.button("A")).toBeEnabled();
  await expect(ana.button("T, in the word")).toHaveCSS("text-decoration-line", "underline");
  await expect(ana.button("Z, not in the word")).toHaveCSS("background-image", /gradient/);
});
