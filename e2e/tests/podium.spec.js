import { expect, test } from "../support/test.js";

test("a podium stays as it is, whatever is done to the teams and the settings", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["ox"], rounds: 1, teams: 2 });
  await zoe.send("start");
  await zoe.send("solve", { word: "ox" });
  await expect(ana.headline).toHaveText("The Foxes win the match!");
  const shown = () => ana.page.locator(".bar h1 span, .team-scores, .result h2, .ending").allTextContents();
  const before = await shown();
  await zoe.send("setTeam", { team: 2 });
  for (const settings of [{ teams: 3, rounds: 7 }, { teams: 0 }, { mode: "race" }])
    await zoe.send("configure", { settings });
  await expect(ana.page.locator(".new-mode")).toContainText("Race");
  expect(await shown()).toEqual(before);
});

test("a final shows its own result first, and the podium has its gains, the wins and a text to share", async ({
  party,
}) => {
  const { ana, zoe, code } = await party.pair(
    { words: ["ox", "yak"], rounds: 2, buzz: true, finale: true },
    { permissions: ["clipboard-read", "clipboard-write"], prepare: (page) => page.clock.install() },
  );
  await zoe.send("start");
  await zoe.send("solve", { word: "ox" });
  await zoe.send("skipTurn");
  await zoe.send("start");
  await zoe.send("solve", { word: "yak" });
  await expect(ana.turn).toHaveText("Solve it for 140!");
  await ana.page.keyboard.type("yak\n");
  await expect(ana.headline).toHaveText("Zoe was first!");
  await expect(ana.page.locator(".standings .gain")).toHaveText(["+200", "+140"]);
  await ana.page.clock.fastForward(6000);

  await expect(ana.headline).toHaveText("Zoe wins the match!");
  await expect(ana.page.locator(".final-gains li")).toHaveText([
    "Zoe +200 Solved first: 100 · Doubled: 100",
    "Ana +140 Solved second: 70 · Doubled: 70",
  ]);
  await expect(ana.page.locator(".wins li")).toHaveText(["Zoe 1"]);
  await ana.press("Share");
  await expect(ana.page.getByText("Copied.")).toBeVisible();
  expect(await ana.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Hangman · Zoe wins the match!\n🥇 Zoe · 300\n🥈 Ana · 140\n${party.server.url}r/${code}`,
  );
});

test("a guest asks for a rematch, and the host sees who wants one", async ({ party }) => {
  const [{ ana, zoe, code }, ben] = await Promise.all([
    party.hostedByAna({ words: ["ox"], rounds: 1 }),
    party.player({ size: "small" }),
  ]);
  await ben.join(code, "Ben");
  await ana.press("Start the game");
  await ana.seesWord("__");
  await zoe.send("solve", { word: "ox" });
  await ben.press("Ask for a rematch");
  await expect(ana.page.locator(".rematch p")).toHaveText("Ben wants a rematch");
  await expect(ben.button("Ask for a rematch")).toBeHidden();
  await expect(ana.button("Ask for a rematch")).toBeHidden();
  await zoe.send("askRematch");
  await expect(ana.page.locator(".rematch p")).toHaveText("Ben and Zoe want a rematch");
  await ana.press("Rematch");
  await ben.seesWord("__");
});

test("the debrief stays out of the countdown, and the podium offers it for each word", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["ox", "yak"], rounds: 2, nextSeconds: 600 });
  await zoe.send("start");
  await zoe.guess("O");
  await ana.guess("X");
  await expect(ana.page.getByText("Next round in")).toBeVisible();
  await expect(ana.button("Debrief")).toBeHidden();
  await zoe.send("start");
  await zoe.guess("Y");
  await ana.solve("yak");
  await ana.press("Debrief");
  const guesses = ana.dialog.getByRole("rowheader");
  await expect(guesses).toHaveText(["Y Zoe"]);
  await ana.dialog.getByRole("combobox", { name: "Word" }).selectOption("OX");
  await expect(guesses).toHaveText(["O Zoe", "X Ana"]);
  await expect(ana.dialog.locator(".fair-play")).toContainText("Fair play");
});

test("new words after a podium bring back the lobby", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["ox"], rounds: 1 });
  await zoe.send("start");
  await zoe.send("solve", { word: "ox" });
  await expect(ana.headline).toHaveText("Zoe wins the match!");
  await zoe.send("configure", { settings: { words: ["yak"] } });
  await expect(ana.page.locator(".lobby")).toBeVisible();
  await expect(ana.page.locator("h1")).toContainText("Lobby");
  await zoe.send("start");
  await ana.seesWord("___");
});
