import { expect, test } from "../support/test.js";

const TV = { viewport: { width: 1280, height: 720 } };

test("a race shows rivals as tiles without letters, then everyone's guesses side by side", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "race", words: ["otter"] }, { size: "small" });
  const rival = ana.page.locator(`.strip [data-player="${zoe.id}"]`);
  await zoe.send("start");
  await zoe.guess("TZ");
  await expect(rival.locator('.track [data-state="hit"]')).toHaveText(["", ""]);
  await expect(rival).toHaveAccessibleName(/2 of 5 tiles/);
  await ana.guess("OX");
  await ana.seesWord("O____");
  await expect(ana.page.locator(".announcer p")).toContainText(["Ana found O", "Ana missed with X", "5 chances left"]);
  await ana.page.reload();
  await ana.solve("otter");
  await expect(ana.turn).toHaveText("Found! You are number 1.");
  await expect(ana.page.locator(".keyboard")).toBeHidden();
  await expect(ana.page.locator(".strip [data-you] .face-slot")).toHaveAttribute("data-finish", "1");
  await zoe.guess("OER");
  await expect(ana.headline).toHaveText("You were first!");
  await expect(ana.page.locator(".standings .track")).toHaveText(["OX", "TZOER"]);
  await expect(ana.page.locator(".standings .gain")).toHaveText(["+130", "+120"]);
});

test("points fly to their owner, the standings change places, and a match ends on a podium", async ({ party }) => {
  const settings = { words: ["ox", "jigsaw", "pumpkin"], rounds: 3, buzz: true, finale: true };
  const { ana, zoe } = await party.pair(settings, { size: "phone", reducedMotion: "no-preference" });
  await zoe.send("start");
  await expect(ana.turn).toBeVisible();
  await ana.page.evaluate(() => {
    window.landing = new Promise((resolve) => {
      addEventListener("animationstart", ({ target }) => target.matches(".flying") && resolve(target));
    }).then((chip) => {
      const { e: x, f: y } = new DOMMatrix(chip.style.getPropertyValue("--to"));
      return [chip.textContent, document.elementFromPoint(x, y).closest(".player").dataset.player];
    });
  });
  await zoe.guess("O");
  expect(await ana.page.evaluate(() => window.landing)).toEqual(["+10", zoe.id]);
  await zoe.send("solve", { word: "ox" });
  await ana.button("No idea").waitFor();
  await ana.press("X", "Guess it");
  await ana.headline.waitFor();
  await zoe.send("start");
  await ana.seesWord("______");
  await ana.solve("jigsaw");
  await expect(ana.turn).toHaveText("You have it. Shh!");
  await zoe.send("giveUp");
  const rows = ana.page.locator(".standings li");
  await expect(rows).toHaveText(["Ana you +100 170 Solved first: 100", "Zoe host 110"]);
  await expect(rows.first()).toHaveCSS("--rows-moved", "1");
  await expect(rows.first().locator("[data-rose]")).toBeVisible();

  await zoe.send("start");
  await expect(ana.page.getByRole("main").getByText("Final: double points")).toBeVisible();
  await zoe.send("solve", { word: "pumpkin" });
  await ana.press("No idea", "To the podium");
  await expect(ana.headline).toHaveText("Zoe wins the match!");
  await expect(ana.page.locator(".awards")).toContainText("Boldest · Zoe PUMPKIN with 7 tiles hidden");
  await zoe.send("leave");
  await expect(ana.button("Rematch")).toBeVisible();
  await expect(ana.page.locator(".podium li")).toHaveText(["Zoe 310", "Ana 170"]);
  await expect(ana.headline).toHaveText("Zoe wins the match!");
});

test("a reaction takes one tap and shows on its sender, unless they are muted or the chat is off", async ({
  party,
}) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { size: "small" });
  await zoe.send("start");
  await ana.press("No, thanks");
  await ana.choosePlayer("Zoe");
  await ana.page.getByLabel("Mute for me").check();
  await ana.press("Close");
  await ana.page.evaluate(() => {
    window.shown = [];
    const note = (changes) =>
      window.shown.push(...changes.flatMap((it) => [...it.addedNodes].map((node) => node.textContent)));
    for (const layer of document.querySelectorAll(".effects"))
      new MutationObserver(note).observe(layer, { childList: true });
  });
  await zoe.send("react", { emoji: "😭" });
  await ana.button("Applaud").tap();
  await expect(ana.page.locator(".announcer")).toContainText("Ana: 👏");
  expect(await ana.page.evaluate(() => window.shown)).toEqual(["👏"]);
  await expect.poll(() => zoe.events.at(-1)).toMatchObject({ kind: "reaction", text: "👏" });
  await zoe.send("configure", { settings: { chat: false } });
  await expect(ana.button("Applaud")).toBeHidden();
});

test("sound is offered once, at the first round, and a phone vibrates on its turn", async ({ party }) => {
  const countVibrations = (page) =>
    page.addInitScript(() => {
      window.vibrations = 0;
      navigator.vibrate = () => window.vibrations++;
    });
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { size: "phone", prepare: countVibrations });
  const vibrations = () => ana.page.evaluate(() => window.vibrations);
  await zoe.send("start");
  await ana.press("Turn it on");
  expect(await vibrations()).toBe(0);
  await zoe.guess("O");
  await expect.poll(vibrations).toBe(1);
  await ana.press("Menu");
  await ana.page.getByLabel("Sound", { exact: true }).uncheck();
  await ana.page.reload();
  await expect(ana.button("Applaud")).toBeVisible();
  await expect(ana.button("Turn it on")).toBeHidden();
});

test("an offer of sound that was ignored is not made again", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] });
  await zoe.send("start");
  await expect(ana.button("Turn it on")).toBeVisible();
  const next = await party.room({ words: ["otter"] });
  await ana.join(next.code, "Ana");
  await next.send("start");
  await expect(ana.button("Applaud")).toBeVisible();
  await expect(ana.button("Turn it on")).toBeHidden();
});

test("the snowman melts with each miss", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"], gentle: true, chances: 3 });
  const height = async () => (await ana.page.locator(".stage .character").boundingBox()).height;
  for (const letter of "XYZ") {
    const before = await height();
    await ana.page.keyboard.press(letter);
    await expect.poll(height).toBeLessThan(before * 0.9);
  }
});

test("a score is never cut, however many play on a small phone", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({ words: [`${"a".repeat(16)}b`] }, { size: "small" });
  for (const name of ["Maximiliana", "Bartholomew", "Wilhelmina"]) await party.friend(code, name);
  await zoe.send("start");
  await zoe.guess("A");
  const score = ana.page.locator(".strip .score").first();
  await expect(score).toHaveText("160");
  await expect(score).toBeInViewport({ ratio: 1 });
  expect(await score.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
});

test("the big screen shows all 50 players from the round to the podium, with nothing to press", async ({ party }) => {
  const [tv, zoe] = await Promise.all([
    party.player(TV),
    party.room({ words: ["lighthouse", "ox"], rounds: 2, buzz: true }),
  ]);
  for (let n = 2; n <= 50; n++) await party.friend(zoe.code, `Player ${n}`);
  await tv.open(`r/${zoe.code}?screen`);
  const namesInView = () =>
    tv.page.locator(".name:visible:not(.wins *)").evaluateAll(
      (all) =>
        all.filter((name) => {
          const { x, y, width, height } = name.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height * 0.75) === name;
        }).length,
    );
  await expect.poll(namesInView).toBe(50);
  await zoe.send("start");
  await tv.seesWord("__________");
  await expect.poll(namesInView).toBe(50);
  expect(
    await tv.page.locator(".word .tiles").evaluate((row) => row.lastChild.offsetLeft - row.firstChild.offsetLeft),
  ).toBeGreaterThan(1000);
  expect((await tv.page.locator(".invitation").boundingBox()).height).toBeLessThan(100);
  await expect(tv.page.locator("main button:visible")).toHaveCount(0);
  await zoe.send("solve", { word: "lighthouse" });
  await expect(tv.page.locator(".last-call")).toBeVisible();
  await expect.poll(namesInView).toBe(50);
  await zoe.send("skipTurn");
  await expect(tv.headline).toHaveText("Zoe got it!");
  await expect.poll(namesInView).toBe(50);
  await zoe.send("start");
  await zoe.send("solve", { word: "ox" });
  await zoe.send("skipTurn");
  await expect(tv.headline).toHaveText("Zoe wins the match!");
  await expect.poll(namesInView).toBe(50);
  await expect(tv.page.locator("main button:visible")).toHaveCount(0);
});

test("a teacher has a badge that no name or avatar gives, and is offered a lock at the first word", async ({
  party,
}) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["otter"] });
  await zoe.send("rename", { name: "Mr Smith" });
  await ana.press("Host tools");
  await ana.page.getByLabel("The host leads and takes no turns").check();
  await ana.press("Close");
  await expect(ana.page.locator(".crowd .avatar.teacher")).toHaveCount(1);
  await expect(ana.page.locator(".crowd [data-you] .avatar.teacher")).toBeVisible();
  await expect(ana.button("Lock the room")).toBeHidden();
  await ana.press("Start the game", "Lock the room");
  await expect.poll(() => zoe.room.locked).toBe(true);
  await expect(ana.button("Lock the room")).toBeHidden();
});

test.describe("among strangers", () => {
  test.use({ flags: "--no-rate-limits" }); // so that each seat counts as an address of its own

  test("the players of a quick match vote someone out, after a question", async ({ ownParty }) => {
    const [zoe, ana] = await Promise.all([ownParty.enter({ type: "quick", name: "Zoe" }), ownParty.player()]);
    const troll = await ownParty.friend(zoe.code, "Troll");
    await ana.join(zoe.code, "Ana");
    await expect(ana.turn).toBeVisible();
    await ana.choosePlayer("Troll");
    await ana.press("Vote to remove", "Vote Troll out");
    await expect(ana.feed).toContainText("Ana votes to remove Troll");
    await zoe.send("voteOut", { player: troll.id });
    await expect(ana.page.locator(".roster .name")).toHaveText(["Zoe", "Ana"]);
  });
});

test("those who tie share a step of the podium", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({ words: ["ox"], rounds: 1 }, { size: "small" });
  for (const name of ["Ben", "Chidi"]) await party.friend(code, name);
  await zoe.send("start");
  await zoe.guess("O");
  await ana.guess("X");
  const steps = ana.page.locator(".podium li");
  await expect(steps).toHaveText(["Zoe 10", "Ana 10", "Ben 0", "Chidi 0"]);
  await expect(steps.last()).toHaveAttribute("data-place", "3");
  await expect(steps.last()).toBeInViewport({ ratio: 1 });
});

test("a party word says when its clue will come, and an ignored offer of sound gives way to the reactions", async ({
  party,
}) => {
  const { ana } = await party.solo({ pack: "en-party", clueAfter: 1, chances: 12 });
  const clue = ana.page.locator(".clue");
  await expect(clue).toHaveText("A clue comes after 1 miss");
  await expect(ana.button("Turn it on")).toBeVisible();
  await ana.guess("QXJZ"); // no word has them all
  await expect(clue).toContainText("Clue: ");
  await expect(ana.button("Applaud")).toBeVisible();
});

test("in a race no letter is lost for being typed before the last one was answered", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "race", words: ["otter"], chances: 2 });
  await zoe.send("start");
  await zoe.guess("XY");
  await expect(ana.page.locator(`.roster [data-player="${zoe.id}"]`)).toContainText("Out of chances");
  await expect(ana.page.locator(".roster [data-out] .name")).toHaveText(["Zoe"]);
  await ana.page.evaluate(() => {
    for (const key of "oott") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await ana.seesWord("OTT__");
  await expect(ana.toast).toHaveCount(0);
});

const zoomOf = (player) =>
  player.page
    .locator(".clue[role=img] span")
    .evaluate((picture) => new DOMMatrix(getComputedStyle(picture).transform).a);
const OTTER_PICTURE = { word: "otter", clue: "🦦" };

test("at a party a picture begins as a close-up, widens with each letter and ends whole", async ({ party }) => {
  const { ana } = await party.solo({ words: [OTTER_PICTURE], clueAfter: 2 });
  await ana.guess("OXZ");
  expect(await zoomOf(ana)).toBe(5);
  await ana.guess("T");
  await expect.poll(() => zoomOf(ana)).toBe(3.7);
  await ana.guess("Q");
  await ana.page.reload();
  expect(await zoomOf(ana)).toBe(2.7);
  await ana.solve("otter");
  await expect.poll(() => zoomOf(ana)).toBe(1);
});

for (const [name, settings] of Object.entries({
  "a class": { words: [OTTER_PICTURE], teacher: true },
  "a challenge": { words: [OTTER_PICTURE], mode: "challenge" },
})) {
  test(`in ${name} a picture shows whole`, async ({ party }) => {
    const { ana, zoe } = await party.pair(settings);
    await zoe.send("start");
    expect(await zoomOf(ana)).toBe(1);
  });
}

test("a friend's word is known to be theirs only to its writer, until the round is over", async ({ party }) => {
  const [{ ana, zoe, code }, tv] = await Promise.all([party.pair({ rounds: 1, buzz: true }), party.player()]);
  await tv.open(`r/${code}?screen`);
  await ana.writeWord("otter", "Holds hands");
  await zoe.send("start");
  await expect(ana.page.locator(".written")).toHaveText("Your word: sit back and watch");
  await expect(ana.page.locator(".turn .solve")).toBeHidden();
  await expect(tv.page.locator(".written")).toHaveText("A friend’s word");
  await zoe.send("solve", { word: "otter" });
  await expect(ana.page.locator(".writer")).toHaveText("You wrote it!");
  await expect(tv.page.locator(".writer")).toHaveText("Ana wrote it!");
  await expect(tv.page.locator(".reasons").last()).toHaveText("1 friend got it: 30");
});

for (const mode of ["race", "versus"]) {
  test(`in ${mode} the writer's card looks like any other`, async ({ party }) => {
    const { ana, zoe, code } = await party.pair({ mode, rounds: 1 });
    const [ben, cy] = [await party.friend(code, "Ben"), await party.friend(code, "Cy")];
    await ben.send("writeWord", { word: "otter" });
    await zoe.send("start");
    await expect(ana.page.locator(".written")).toBeVisible();
    const detailsOf = ({ id }) =>
      ana.page
        .locator(`.strip [data-player="${id}"] :is(small, .track)`)
        .evaluateAll((parts) => parts.map((part) => part.innerHTML));
    expect(await detailsOf(cy)).not.toContain("");
    expect(await detailsOf(ben)).toEqual(await detailsOf(cy));
  });
}
