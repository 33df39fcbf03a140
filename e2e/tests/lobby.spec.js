import { expect, test } from "../support/test.js";

const card = (player, name, role = "radio") => player.page.getByRole(role, { name, exact: true });

test("a mode's card brings its own numbers, but keeps those chosen under More", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ turnSeconds: 30 }, { size: "small" });
  const numbers = () => (({ mode, chances, turnSeconds }) => [mode, chances, turnSeconds])(zoe.room.settings);
  await card(ana, "Evil").tap();
  await expect.poll(numbers).toEqual(["evil", 10, 30]);
  await card(ana, "Race").tap();
  await expect.poll(numbers).toEqual(["race", 6, 90]);
  await ana.press("More");
  await ana.page.getByLabel("Time a word").selectOption("No clock");
  await ana.press("Save");
  await card(ana, "Versus").tap();
  await expect.poll(numbers).toEqual(["versus", 3, 0]);
});

test("the host picks categories, and the round names its own", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ pack: "en-party" }, { size: "small" });
  const [all, food, sayings] = ["All", "Food", "Sayings"].map((name) => card(ana, name, "checkbox"));
  await sayings.tap();
  await food.tap();
  await expect.poll(() => zoe.room.settings.categories).toEqual(["Food", "Sayings"]);
  await expect(all).not.toBeChecked();
  await sayings.tap();
  await ana.press("Start the game");
  await expect(ana.page.locator(".category")).toHaveText("🍕 Food");
});

test("every category of a party pack has a picture and a name in the catalogues", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-party" });
  const pictures = ana.page.locator(".category-cards .emoji");
  await expect(pictures.nth(20)).toBeAttached();
  expect(await pictures.allTextContents()).not.toContain("🏷️");
});

test("above eight players the lobby suggests a race", async ({ party }) => {
  const { ana, zoe, code } = await party.hostedByAna();
  for (let n = 3; n <= 8; n++) await party.friend(code, `Friend ${n}`);
  await expect(ana.page.getByText("8 players")).toBeVisible();
  await expect(card(ana, "Classic")).toBeChecked();
  await expect(ana.button("Play Race")).toBeHidden();
  await party.friend(code, "Friend 9");
  await ana.press("Play Race");
  await expect.poll(() => zoe.room.settings.mode).toBe("race");
  await expect(ana.button("Play Race")).toBeHidden();
});

test("a player tries on every avatar, picks one, and has it in the next room too", async ({ party }) => {
  const { ana, zoe } = await party.pair({}, { size: "small" });
  await ana.press("My look");
  for (const option of await ana.dialog.getByRole("radio").all()) await option.tap(); // more than chat's limit
  await card(ana, "Bear").tap();
  await card(ana, "Pink").tap();
  await ana.press("Done");
  await expect.poll(() => zoe.room.players[1].avatar).toBe(53);
  await expect(ana.page.locator(".crowd [data-you] .avatar path").first()).toHaveAttribute("fill", "#ff9ecf");
  expect(zoe.events.filter(({ kind }) => kind === "avatarChanged")).toHaveLength(1);
  const next = await party.room();
  await ana.join(next.code, "Ana");
  await expect.poll(() => next.room.players[1]?.avatar).toBe(53);
});

test("teams have a name, a shape and a score, players change sides, and a team wins the match", async ({ party }) => {
  const { ana, zoe, code } = await party.hostedByAna({ words: ["otter"], rounds: 1, buzz: true });
  await party.friend(code, "Ben");
  const members = (team) => ana.page.locator(`.team[data-team="${team}"] .name`);
  await card(ana, "2").check();
  await expect(members(1)).toHaveText(["Zoe", "Ben"]);
  await ana.press("Join: Foxes");
  await ana.choosePlayer("Zoe");
  await card(ana, "Whales").check();
  await ana.press("Close");
  await expect(members(2)).toHaveText(["Zoe"]);
  await ana.press("Start the game");
  await expect(ana.turn).toBeVisible();
  await zoe.send("solve", { word: "otter" });
  await expect(ana.headline).toHaveText("The Whales win the match!");
  await expect(ana.page.locator(".team-scores li")).toHaveText(["Foxes 0", "Whales 80"]);
  await expect(ana.page.locator(".podium li")).toHaveText(["Whales 80", "Foxes 0"]);
  const shapes = await ana.page
    .locator(".team-scores path")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  expect(new Set(shapes).size).toBe(2);
});

test("changing the game between rounds holds the countdown", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["otter", "jigsaw"], rounds: 2, nextSeconds: 60 });
  await ana.press("Start the game");
  await expect(ana.turn).toBeVisible();
  await zoe.send("solve", { word: "otter" });
  await expect(ana.page.locator(".result .clock")).toBeVisible();
  await ana.press("Change the game");
  await expect.poll(() => zoe.room.startsAt).toBe(0);
  await card(ana, "Race").check();
  await ana.press("Done");
  await expect.poll(() => zoe.room.startsAt).toBeGreaterThan(0);
  await ana.press("Next round");
  await expect(ana.turn).toHaveText("Go!");
});

test("a finger on Start starts the game, whichever cards lie beneath it", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-party" }, { size: "phone" });
  await expect(card(ana, "Food", "checkbox")).toBeAttached();
  const start = ana.button("Start the game");
  // Playwright's own tap would scroll until nothing is in the way.
  const isCovered = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [0.1, 0.3, 0.5, 0.7, 0.9].some(
      (share) => document.elementFromPoint(x + width * share, y + height / 2) !== button,
    );
  };
  for (const height of [568, 664, 740, 844]) {
    await ana.page.setViewportSize({ width: 390, height });
    expect(await start.evaluate(isCovered), `${height} px high`).toBe(false);
  }
  const { x, y, width, height } = await start.boundingBox();
  await ana.page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(ana.turn).toBeVisible();
});
