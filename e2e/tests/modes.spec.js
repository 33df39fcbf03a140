import { expect, test } from "../support/test.js";

test("a match ends in standings and a one-tap rematch", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["otter", "jigsaw"], rounds: 2 });
  const title = ana.page.getByRole("heading", { level: 1 });
  await expect(ana.page.locator(".game h2")).toHaveText("Classic");
  await ana.press("Start the game");
  await expect(title).toContainText("Round 1 of 2");
  await zoe.send("solve", { word: "otter" });
  await ana.press("Next round");
  await ana.solve("jigsaw");
  await expect(ana.headline).toHaveText("You win the match!");
  const standings = ana.page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(standings).toHaveText(["Ana 60", "Zoe 50"]);
  await ana.press("Rematch");
  await expect(title).toContainText("Round 1 of 2");
  await expect(ana.page.locator(".roster .score")).toHaveText(["0", "0"]);
  await ana.press("Players and chat");
  await expect(ana.feed.getByRole("listitem").last()).toHaveText("New round"); // not "Round 3"
});

test("a match counts no skipped word and no earlier round, and equal scores share a place", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({ words: ["otter", "jigsaw", "ox"] });
  const title = ana.page.locator("h1 span");
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await zoe.send("configure", { settings: { mode: "evil", rounds: 1 } });
  await expect(ana.page.locator(".result")).toContainText("Next: Evil. The word moves");
  await expect(title).toHaveText("Round 1");
  await zoe.send("configure", { settings: { mode: "vote" } });
  await zoe.send("start");
  await zoe.send("skipWord");
  await expect(ana.headline).toHaveText("Word skipped");
  await expect(title).toHaveText("Round 1 of 1");

  const ben = await party.friend(code, "Ben");
  await zoe.send("start");
  for (const letter of "OX") {
    await ben.send("vote", { letter });
    await zoe.send("vote", { letter });
    await zoe.send("skipTurn");
  }
  await expect(ana.headline).toHaveText("The match is a tie!");
  const places = await ana.page.locator(".podium li").evaluateAll((all) => all.map((it) => it.dataset.place));
  expect(places).toEqual(["1", "1", "3"]);
  await ana.press("Debrief");
  await expect(ana.dialog.locator("tbody th")).toHaveText(["O Vote", "X Vote"]);
});

test("versus: a hit keeps the turn, chances are one's own, and a wrong word puts one out", async ({ party }) => {
  const [zoe, ana] = await Promise.all([party.room({ mode: "versus", words: ["otter", "jigsaw"] }), party.player()]);
  await zoe.send("start");
  await ana.join(zoe.code, "Ana");
  await expect(ana.page.getByText("You play from the next round.")).toBeVisible();
  await zoe.send("solve", { word: "otter" });
  await zoe.send("start");
  await ana.guess("JIZ");
  await zoe.guess("X");
  await ana.guess("Y");
  await zoe.guess("Q");
  await ana.guess("B");
  await expect(ana.turn).toHaveText("Zoe’s turn");
  await expect(ana.chances).toHaveText("3 chances left");
  await expect(ana.page.locator(".roster .player").first()).toContainText("4 chances left");
  await zoe.guess("C");
  await ana.solve("jingle");
  await expect(ana.page.getByText("You are out of this round.")).toBeVisible();
  await expect(ana.page.locator(".roster [data-out] .name")).toHaveText(["Ana"]);
  await zoe.guess("GSAW");
  await expect(ana.headline).toHaveText("Zoe got it!");
});

test("versus: the big screen says whose chances it shows", async ({ party }) => {
  const [zoe, tv] = await Promise.all([party.room({ mode: "versus", words: ["otter"] }), party.player()]);
  await party.friend(zoe.code, "Ben");
  await zoe.send("start");
  await tv.open(`r/${zoe.code}?screen`);
  await expect(tv.page.locator(".tally .name")).toHaveText("Zoe");
  await zoe.guess("X");
  await expect(tv.page.locator(".tally .name")).toHaveText("Ben");
  await expect(tv.chances).toHaveText("6 chances left");
});

test("setter: the word is masked, checked, and may be picked from three", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "setter" });
  await zoe.send("start");
  await expect(ana.turn).toHaveText("Zoe is choosing a word");
  await expect(ana.page.locator(".awaiting-word")).toContainText("Take turns choosing the word");
  await expect(ana.page.locator(".keyboard")).toBeHidden();
  await zoe.send("skipTurn");
  const word = ana.page.getByLabel("Your word or phrase");
  await expect(word).toHaveCSS("-webkit-text-security", "disc");
  await word.fill("snow_leopard");
  await ana.press("Play this word");
  await expect(ana.toast).toContainText("That word cannot be played. (a character that a tile cannot show)");
  await word.fill("otter");
  await ana.page.getByLabel("Clue (optional)").fill("It swims");
  await ana.press("Play this word");
  await expect(ana.page.getByText("This is your word.")).toBeVisible();
  await expect.poll(() => zoe.room.round.clue).toBe("It swims");
  await zoe.guess("ZOTER");
  await expect(ana.page.locator(".roster .score")).toHaveText(["50", "10"]);
  await expect(await ana.fairPlay()).toContainText("Fair play");
  await ana.press("Close");

  await zoe.send("start");
  await zoe.send("skipTurn");
  await ana.press("Suggest three words");
  const ideas = ana.page.locator(".setter .row button");
  await expect(ideas).toHaveCount(3);
  const picked = await ideas.last().textContent();
  await ideas.last().click();
  await expect(ana.turn).toHaveText("Zoe’s turn");
  await zoe.send("solve", { word: picked });
  await expect(ana.headline).toHaveText("Zoe got it!");
});

test("vote: the tally grows, a vote can change, and the leading letter is played", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({ mode: "vote", words: ["otter"] }, { size: "phone" });
  const ben = await party.friend(code, "Ben");
  await zoe.send("start");
  await zoe.send("vote", { letter: "T" });
  await expect(ana.key("T")).toHaveAccessibleName("T, 1 vote");
  await expect(ana.button("Solve")).toBeHidden();
  await ana.key("Z").tap();
  await expect(ana.key("Z")).toHaveAttribute("data-state", "chosen");
  await ana.key("T").tap();
  await expect(ana.turn).toHaveText("You voted for T");
  await expect(ana.key("T")).toHaveAccessibleName("T, 2 votes");
  await ben.send("vote", { letter: "Z" });
  await ana.seesWord("_TT__");
  await expect(ana.page.locator(".strip .score")).toHaveText(["20", "20", "0"]);
  await expect(ana.turn).toHaveText("Vote for a letter");
});

test("evil: the page says that the word moves, and claims no fair play", async ({ party }) => {
  const { ana } = await party.solo({ mode: "evil", words: ["cat", "dog", "hog"], chances: 2 });
  await expect(ana.page.getByText("The word moves!")).toBeVisible();
  await expect(ana.page.locator(".clue")).toContainText("No word is fixed yet.");
  await ana.guess("AD");
  await ana.seesWord("HOG");
  await expect(await ana.fairPlay()).toHaveText("The word moved, and it fits every answer.");
});

test("a bot takes a seat and moves by itself", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["jigsaw"] });
  await zoe.send("leave");
  await ana.press("Host tools", "Hard bot", "Start the game");
  await ana.guess("J");
  await expect(ana.feed).toContainText(/Bot (found|missed with) [A-Z]/);
  await expect(ana.turn).toHaveText("Your turn");
});

test("the debrief gives no odds for a phrase that no listed word fits", async ({ party }) => {
  const { ana } = await party.solo({ words: ["to do"] });
  await ana.guess("TOD");
  await ana.press("Debrief");
  await expect(ana.dialog.locator("tbody td")).toHaveText(Array(3).fill("No listed word fits, so no odds."));
});

test("the debrief charts each guess as the server weighed it", async ({ party }) => {
  const { ana, zoe } = await party.solo({ words: ["house"] });
  await ana.guess("EZHOUS");
  await ana.press("Debrief");
  const { steps, list, sharpest } = await zoe.send("debrief");
  const percent = (share) => share.toLocaleString("en", { style: "percent" });
  await expect(ana.dialog.locator("tbody th")).toHaveText([..."EZHOUS"].map((letter) => `${letter} Ana`));
  await expect(ana.dialog.locator(".fitting")).toHaveText(steps.map((step) => step.fitting.toLocaleString("en")));
  await expect(ana.dialog.locator(".odds")).toHaveText(steps.map((step) => percent(step.likelihood)));
  await expect(ana.dialog.locator("td b")).toHaveText(steps.map((step) => step.best));
  await expect(ana.dialog).toContainText(`Sharpest guess Ana: ${steps[sharpest].letter}`);
  await expect(ana.dialog).toContainText(`Counted against “${list}”`);
});
