// Rooms that have a teacher but are no class. Earlier releases made every lesson and homework so.
import { readFile } from "node:fs/promises";
import { expect, test } from "../support/test.js";
import { readSheet } from "../support/workbook.js";

const TOGETHER = { mode: "vote", blind: true, holdVote: true, spell: false, title: "4B" };
const RACE = { mode: "race", turnSeconds: 90, spell: false };

const question = (player) => player.page.getByRole("alertdialog");
const roll = (teacher) => teacher.page.locator(".roll li");

test("together: votes stay secret until the teacher closes them, and a list ends in a grid", async ({ party }) => {
  const timezoneId = "Pacific/Kiritimati";
  const [{ teacher, code }, ana, tv] = await Promise.all([
    party.plainClass({ ...TOGETHER, words: ["at", "x-ray", "zoo"] }, { timezoneId }),
    party.player({ size: "small" }),
    party.player(),
  ]);
  const odd = await party.friend(code, '=1+1;<b>"x');
  await Promise.all([ana.join(code, "Ana"), tv.open(`r/${code}?screen`)]);
  await teacher.press("Start the game", "Host tools", "Show the answer");
  await expect(teacher.toast).toHaveText("The answer is AT");
  await teacher.press("Close");
  await expect(ana.page.locator(".stage .figure")).toHaveAttribute("data-picture", "snowman");

  await ana.key("A").click();
  await expect(ana.turn).toHaveText("You voted for A");
  await expect(roll(teacher)).toHaveText(['=1+1;<b>"x']);
  await odd.send("vote", { letter: "Q" });
  await expect(tv.page.getByText("Votes: 2 of 2")).toBeVisible();
  await expect(tv.page.locator(".vote-chart li")).toHaveCount(0);
  await expect(ana.key("Q")).not.toHaveAttribute("data-votes");
  await teacher.press("Close the vote");
  await expect(tv.page.locator(".vote-chart li")).toHaveText(["1 A", "1 Q"]);
  await expect(ana.turn).toHaveText("Vote for a letter");

  async function play(letters) {
    for (const letter of letters) {
      await teacher.page.getByText("Votes: 0 of 2").waitFor();
      await odd.send("vote", { letter });
      await teacher.page.getByText("Votes: 1 of 2").waitFor();
      await teacher.press("Close the vote");
    }
  }
  await expect(ana.feed).not.toContainText("skipped");
  await play("T");
  await teacher.press("Next round");
  await play("BCDEFG");
  await teacher.press("Next round", "Host tools", "Skip word");
  await expect(teacher.page.locator(".hardest li")).toHaveText(["X-RAY found by 0 of 1", "AT found by 1 of 2"]);
  await expect(ana.page.locator("h1")).toContainText("Round 3 of 3");
  await expect(ana.page.locator(".podium li")).toHaveCount(2);

  await teacher.press("Results");
  await expect(teacher.dialog.getByRole("row").last().locator("> *")).toHaveText([
    "Ana",
    "1/3 2 not done",
    "✓",
    "",
    "–",
  ]);
  const [file] = await Promise.all([teacher.page.waitForEvent("download"), teacher.press("Download for Excel")]);
  expect(file.suggestedFilename()).toBe(`4B ${new Date().toLocaleDateString("sv", { timeZone: timezoneId })}.xlsx`);
  const [archive, blank] = [await readFile(await file.path()), (await party.player()).page];
  expect(await readSheet(blank, archive, 1)).toEqual([
    ["Name", "Mark", "Out of", "Played", "AT", "X-RAY", "ZOO"],
    ['=1+1;<b>"x', 0, 3, 2, "not found (Q)", "not found (B C D E F G)", "skipped"],
    ["Ana", 1, 3, 1, "found", "", "skipped"],
  ]);
  expect((await readSheet(blank, archive, 2))[2]).toEqual(["X-RAY", 0, 1, "", "", 6]);
  await teacher.press("Close", "Play the 3 missed ones again");
  await ana.seesWord("__");
  await expect(ana.page.locator("h1")).toContainText("Round 1 of 3");
});

test("race: the teacher sees who is short of chances, and who has stopped", async ({ party }) => {
  const device = { size: "small", prepare: (page) => page.clock.install() };
  const { teacher, code } = await party.plainClass({ ...RACE, words: ["otter", "wombat"] }, device);
  const [ana, ben] = [await party.friend(code, "Ana"), await party.friend(code, "Ben"), await party.friend(code, "Cy")];
  await teacher.press("Start the game");
  await expect(teacher.page.getByText("Nobody is stuck")).toBeVisible();
  await ana.guess("OTER");
  await ben.guess("ABCD");
  await expect(roll(teacher)).toHaveText(["Ben 2 chances left"]);
  await teacher.page.clock.fastForward(20_000);
  await expect(roll(teacher)).toHaveText(["Ben 2 chances left", "Cy no new letter"]);
  await teacher.press("End this word");
  await expect(teacher.headline).toHaveText("Ana was first!");
});

test("homework is ended after a question, replayed and deleted", async ({ party }) => {
  const homework = { mode: "challenge", words: ["otter", "wombat"], title: "4B", spell: false };
  const { teacher, code } = await party.plainClass(homework, { size: "phone" });
  await teacher.page.getByText("Nobody has played yet").waitFor();
  const ana = await party.friend(code, "Ana");
  await ana.guess("OTER");
  await ana.send("next");
  await ana.guess("CDEFGH");
  await teacher.press("Results");
  await expect(teacher.dialog.getByRole("row", { name: "Ana" }).locator("> *")).toHaveText([
    "Ana",
    "1/2",
    "✓",
    "✗ C D E F G H",
  ]);
  await teacher.press("Close");
  await teacher.press("End it for everyone");
  await teacher.agree("End it for everyone");
  await expect(teacher.page.locator(".hardest li")).toHaveText(["WOMBAT found by 0 of 1"]);
  await teacher.press("Play the missed one again");
  await expect(question(teacher)).toContainText("results");
  await teacher.agree("Play again");
  await expect(teacher.page.locator("h1")).toHaveText("4B 1 word");

  await teacher.press("Back to the start");
  await teacher.page.getByRole("link", { name: "4B" }).click();
  await teacher.press("Host tools", "Delete the room");
  await teacher.agree("Delete the room");
  await teacher.button("Classroom").waitFor();
  await expect(teacher.page.locator(".rooms b")).toHaveCount(0);
  await expect(party.friend(code, "Ben")).rejects.toThrow("room_not_found");
});

test("a teacher carries on from another device, comes back after leaving, and shows a locked room", async ({
  party,
}) => {
  const [{ teacher: laptop, code }, tablet, tv] = await Promise.all([
    party.plainClass({ ...TOGETHER, words: ["otter"] }),
    party.player({ size: "phone" }),
    party.player(),
  ]);
  const ana = await party.friend(code, "Ana");
  await laptop.press("Host tools");
  await laptop.page.getByLabel("Lock the room").check();
  await laptop.press("Use another device");
  await expect(laptop.button("Show the link")).toBeVisible();
  expect(await laptop.page.content()).not.toContain("#player=");
  await laptop.press("Show the link");
  await tablet.page.goto(await laptop.page.getByLabel("Your link").inputValue());
  await tablet.press("Yes, I made this link");
  await expect(laptop.page.getByText("You are playing elsewhere")).toBeVisible();
  await expect(tablet.page).toHaveURL(`${party.server.url}r/${code}`);

  await tablet.press("Menu", "Leave", "Give up my seat");
  await tablet.page.getByRole("link", { name: "4B" }).click();
  const screen = tablet.page.getByRole("link", { name: "Big screen" });
  await expect(screen).toHaveAttribute("href", /#pass=/);
  await tv.open(await screen.getAttribute("href"));
  await tablet.press("Start the game");
  await tv.seesWord("_____");
  await ana.send("vote", { letter: "T" });
  await tablet.press("Close the vote");
  await tv.seesWord("_TT__");
});

test("a class's list, results and crown are not lost without a question", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ ...TOGETHER, teacher: true, words: ["otter", "wombat"] });
  await ana.press("Start the game");
  await ana.press("Host tools", "Skip word");
  await expect(ana.headline).toHaveText("Word skipped");
  await ana.choosePlayer("Zoe");
  await ana.press("Make host");
  await expect(question(ana)).toContainText("Zoe will be the teacher");
  await ana.press("Cancel", "Close", "Host tools");
  await ana.page.getByLabel("The host leads").click();
  await expect(question(ana)).toContainText("The pupils’ results will be deleted");
  await ana.press("Cancel");
  await expect(ana.page.getByLabel("The host leads")).toBeChecked();
  await ana.press("Close");
  await ana.openWords();
  await ana.page.getByLabel("Words in").selectOption("fr");
  await expect(question(ana)).toContainText("drop its own list of 2 words");
  await ana.press("Cancel");
  await expect(ana.page.getByLabel("Words in")).toHaveValue("en");
  await zoe.send("ping");
  expect(zoe.room).toMatchObject({ host: zoe.idOf("Ana"), settings: { teacher: true, wordCount: 2 } });
  await ana.page.getByLabel("Words in").selectOption("fr");
  await ana.agree("Change it anyway");
  await expect.poll(() => zoe.room.settings.language).toBe("fr");
});

test("a teacher's room stays on the home page for months, and behind any number of games", async ({ party }) => {
  const seat = (room, days, more) => ({
    room,
    name: "Ana",
    token: room.repeat(4),
    usedAt: Date.now() - days * 864e5,
    ...more,
  });
  const games = Array.from({ length: 20 }, (_, i) => seat(`GAME${1000 + i}`, 1));
  const seats = [...games, seat("OLDGAME2", 8), seat("CLASS234", 119, { purpose: "class", title: "4B" })];
  const prepare = (page) =>
    page.addInitScript((held) => {
      localStorage["hangmand.seats"] ??= JSON.stringify(held);
    }, seats);
  const { ana } = await party.pair({}, { prepare });
  await ana.open();
  await ana.press("Show all");
  await expect(ana.page.locator(".rooms a", { hasText: "as Ana" })).toHaveCount(21);
  await expect(ana.page.getByRole("link", { name: "4B" })).toBeVisible();
});

test("a pupil who was away for a whole race has empty cells, and makes no word a hard one", async ({ party }) => {
  const { teacher, code } = await party.plainClass({ ...RACE, words: ["otter"] });
  const [ana, ben] = [await party.friend(code, "Ana"), await party.friend(code, "Ben")];
  ben.close();
  await expect(teacher.page.locator(".crowd [data-away] .name")).toHaveText(["Ben"]);
  await teacher.press("Start the game");
  await teacher.turn.waitFor();
  await ana.guess("OTER");
  await teacher.press("Results");
  const cells = (name) => teacher.dialog.getByRole("row", { name }).locator("> *");
  await expect(cells("Ana")).toHaveText(["Ana", "1/1", "✓"]);
  await expect(cells("Ben")).toHaveText(["Ben", "not started", ""]);
  await expect(teacher.page.locator(".hardest")).toHaveCount(0);
  await expect(teacher.button("Play the missed one again")).toBeHidden();
});
