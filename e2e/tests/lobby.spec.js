import { expect, test } from "../support/test.js";

const card = (player, name, role = "radio") => player.page.getByRole(role, { name, exact: true });

for (const size of ["phone", "desktop"]) {
  test(`with four players the host's lobby has at most 16 controls: ${size}`, async ({ party }) => {
    // Not every browser can share, and that is one more button.
    const prepare = (page) => page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
    const ana = await party.player({ size, prepare });
    const code = await ana.create("Ana");
    for (const name of ["Ben", "Chidi", "Dara"]) await party.friend(code, name);
    await expect(ana.page.getByText("4 players")).toBeVisible();
    const controls = ana.page.locator(":is(a[href], button, input, select, textarea, summary):visible");
    const names = await controls.evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent));
    expect(names).toEqual(expect.arrayContaining(["Share", "Change the game", "Start the game"]));
    await expect(ana.page.locator(".lobby .own-word")).toBeVisible();
    expect(names.length, names.join(" | ")).toBeLessThanOrEqual(16);
  });
}

test("Party, Race and Setter come first, and a game keeps the numbers that the host chose", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ turnSeconds: 30 }, { size: "small" });
  const numbers = () => (({ mode, chances, turnSeconds }) => [mode, chances, turnSeconds])(zoe.room.settings);
  await ana.press("Change the game");
  const names = ["Party", "Race", "Setter", "Classic", "Versus", "Vote", "Evil"];
  await expect(ana.dialog.locator(".mode-cards label")).toHaveText(names);
  await card(ana, "Evil").tap();
  await expect.poll(numbers).toEqual(["evil", 10, 30]);
  await card(ana, "Race").tap();
  await expect.poll(numbers).toEqual(["race", 6, 90]);
  await ana.press("More");
  await ana.page.getByLabel("Time a word").selectOption("No clock");
  await ana.press("Close");
  await ana.pickGame("Versus");
  await expect.poll(numbers).toEqual(["versus", 3, 0]);
  await ana.pickGame("Classic");
  await expect.poll(() => [zoe.room.settings.mode, zoe.room.settings.buzz]).toEqual(["classic", undefined]);
  await ana.pickGame("Party");
  await expect.poll(() => zoe.room.settings).toMatchObject({ mode: "classic", buzz: true });
});

test("two players are offered Setter, with an even number of rounds and no final", async ({ party }) => {
  const ana = await party.player({ size: "small" });
  const code = await ana.create("Ana");
  await expect(ana.page.getByText("1 player")).toBeVisible();
  await expect(ana.button("Play Setter")).toBeHidden();
  const zoe = await party.friend(code, "Zoe");
  const match = () => (({ mode, rounds, finale = false }) => [mode, rounds, finale])(zoe.room.settings);
  await ana.press("Play Setter");
  await expect.poll(match).toEqual(["setter", 6, false]);
  await ana.pickGame("Party");
  await expect.poll(match).toEqual(["classic", 5, true]);
  await ana.press("Host tools");
  await ana.dialog.getByRole("combobox", { name: "Match" }).selectOption("3");
  await ana.press("Close", "Play Setter");
  await expect.poll(match).toEqual(["setter", 4, false]);
});

test("a change of game in mid-match keeps the match, and asks before the audience loses its seat", async ({
  party,
}) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["otter", "jigsaw"], rounds: 5, audience: true });
  await ana.press("Start the game");
  await expect(ana.turn).toBeVisible();
  await zoe.send("solve", { word: "otter" });
  await ana.press("Change the game");
  await card(ana, "Race").click();
  await expect(ana.page.getByRole("alertdialog")).toContainText("The audience will lose its seat");
  await ana.press("Cancel");
  await expect(card(ana, "Classic")).toBeChecked();
  await zoe.send("ping");
  expect(zoe.room.players.filter(({ crowd }) => crowd)).toHaveLength(1);
  await card(ana, "Setter").click();
  await ana.agree("Change it anyway");
  await expect.poll(() => zoe.room.settings).toMatchObject({ mode: "setter", rounds: 5 });
  expect(zoe.room.scores[zoe.id]).toBeGreaterThan(0);
});

test("the host picks categories, and the round names its own", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ pack: "en-party" }, { size: "small" });
  const [all, food, sayings] = ["All", "Food", "Sayings"].map((name) => card(ana, name, "checkbox"));
  await ana.openWords();
  await sayings.tap();
  await food.tap();
  await expect.poll(() => zoe.room.settings.categories).toEqual(["Food", "Sayings"]);
  await expect(all).not.toBeChecked();
  await sayings.tap();
  await ana.press("Done", "Start the game");
  await expect(ana.page.locator(".category")).toHaveText("🍕 Food");
});

test("every category of a party pack has a picture and a name in the catalogues", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-party" });
  await ana.openWords();
  const pictures = ana.page.locator(".category-cards .emoji");
  await expect(pictures.nth(20)).toBeAttached();
  expect(await pictures.allTextContents()).not.toContain("🏷️");
});

test("above eight players the lobby suggests a race", async ({ party }) => {
  const { ana, zoe, code } = await party.hostedByAna();
  for (let n = 3; n <= 8; n++) await party.friend(code, `Friend ${n}`);
  await expect(ana.page.getByText("8 players")).toBeVisible();
  await expect(ana.button("Play Race")).toBeHidden();
  await party.friend(code, "Friend 9");
  await ana.press("Play Race");
  await expect.poll(() => zoe.room.settings.mode).toBe("race");
  await expect(ana.button("Play Race")).toBeHidden();
});

test("a player tries on every avatar, picks one, and has it in the next room too", async ({ party }) => {
  const { ana, zoe } = await party.pair({}, { size: "small" });
  await ana.choosePlayer("Ana");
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
  await ana.press("Change the game");
  await card(ana, "2").check();
  await ana.press("Done");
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
  await expect(ana.page.locator(".team-scores li")).toHaveText(["Foxes 0", "Whales 100"]);
  await expect(ana.page.locator(".podium li")).toHaveText(["Whales 100", "Foxes 0"]);
  const shapes = await ana.page
    .locator(".team-scores path")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  expect(new Set(shapes).size).toBe(2);
});

test("changing the game holds the countdown, until the host leaves the dialogs by any way", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["otter", "jigsaw"], rounds: 2, nextSeconds: 600 });
  await ana.press("Start the game");
  await expect(ana.turn).toBeVisible();
  await zoe.send("solve", { word: "otter" });
  const ways = [
    () => ana.press("Done"),
    () => ana.press("Close"),
    () => ana.page.keyboard.press("Escape"),
    () => ana.page.reload(),
    async () => {
      await ana.press("More");
      await ana.dialog.getByRole("combobox", { name: "Chances" }).selectOption("9");
      await expect.poll(() => zoe.room).toMatchObject({ paused: true, settings: { chances: 9 } });
      await ana.press("Close");
    },
  ];
  for (const leave of ways) {
    await expect(ana.page.locator(".result .clock")).toBeVisible();
    await ana.press("Change the game");
    await expect.poll(() => zoe.room.startsAt).toBe(0);
    await expect(ana.page.locator(".result .clock")).toBeHidden();
    await leave();
    await expect.poll(() => zoe.room.startsAt).toBeGreaterThan(0);
  }
  await ana.pickGame("Race");
  await ana.press("Next round");
  await expect(ana.turn).toHaveText("Go!");
});

test("a finger on Start starts the game, whichever cards lie beneath it", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-party" }, { size: "phone" });
  await expect(ana.button("Change the game")).toBeAttached();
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

test("quick match stands out only while somebody waits in one's language", async ({ ownParty }) => {
  const ana = await ownParty.player({ size: "phone" });
  const [prominent, lesser] = [".quick-match", ".other-ways"].map((place) => ana.page.locator(place));
  await ownParty.enter({ type: "quick", name: "Zoe", language: "es", party: true });
  await ana.open();
  await expect(ana.page.getByRole("link", { name: "Zoe’s room" })).toBeVisible();
  await expect(ana.page.getByRole("button").first()).toHaveText("Play with friends");
  await expect(prominent).toBeHidden();
  await expect(lesser.getByRole("button", { name: "Quick match" })).toBeVisible();
  await ana.page.getByLabel("Words in").selectOption("es");
  await expect(lesser.getByRole("button", { name: "Quick match" })).toBeHidden();
  await ana.page.getByLabel("Your name").fill("Ana");
  await prominent.tap();
  await expect(ana.page.locator(".roster .name")).toHaveText(["Zoe", "Ana"]);
});
