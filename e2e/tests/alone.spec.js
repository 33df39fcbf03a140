import { expect, test } from "../support/test.js";

const today = (player) => player.page.getByRole("button", { name: "Today’s word" });
const dateIn = (timeZone, daysAgo = 0) => new Date(Date.now() - daysAgo * 864e5).toLocaleDateString("sv", { timeZone });
const lettersOf = (word) => new Set(word.match(/[A-Z]/g));

/** Someone on a socket learns the word by playing it out. */
async function learnWord(friend) {
  for (const letter of "QZXJKVWFYBGHMPDUCLSNTROIAE") if (!friend.board?.word) await friend.guess(letter);
  return friend.board.word;
}

test("today's word takes one tap, keeps its board, adds to a streak and shares no letter", async ({ party }) => {
  const timezoneId = "Pacific/Kiritimati"; // 14 hours ahead of the server
  const past = [1, 2, 4].map((ago) => ({ date: dateIn(timezoneId, ago), language: "en", won: true, squares: "🟩⭐" }));
  const prepare = (page) =>
    page.addInitScript((days) => {
      localStorage["hangmand.daily"] ??= JSON.stringify(days);
    }, past);
  const ana = await party.player({
    size: "small",
    timezoneId,
    prepare,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await ana.open();
  await expect(today(ana)).toContainText("2 days in a row");
  await ana.doubleTap(today(ana));
  const code = await ana.roomCode();
  await expect(ana.turn).toHaveText("Pick a letter");
  const ben = await party.friend(code, "Ben");
  expect(ben.room.settings).toMatchObject({ daily: dateIn(timezoneId), turnSeconds: 0 });
  const word = await learnWord(ben);
  const [first, ...rest] = lettersOf(word);
  const miss = [..."QZXJKVW"].find((letter) => !word.includes(letter));
  await ana.guess([first, miss]);

  await ana.press("Back to the start");
  await today(ana).click();
  await expect(ana.key(miss)).toHaveAttribute("data-state", "miss");
  await ana.guess(rest);
  await expect(ana.page.getByRole("heading", { name: "You got it!" })).toBeFocused();
  await expect(ana.page.locator(".figures li")).toHaveText(["3 in a row", "3 best streak", "4 found of 4"]);
  await ana.page.getByLabel("Your name, for friends").fill("Ana");
  await ana.press("Save", "Share, and compare");
  await expect(ana.page.locator(".roster .name")).toHaveText(["Ana", "Ben"]);
  const [, squares, link] = (await ana.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(squares).toBe(`🟩⬛${"🟩".repeat(rest.length)}⭐`);
  expect(link).toBe(`${party.server.url}r/${code}`);
  await ana.press("Past results");
  await expect(ana.dialog.getByRole("listitem")).toHaveCount(4);
  await ana.open();
  await expect(today(ana)).toContainText("3 days in a row");
  await expect(ana.page.getByText("Your rooms")).toBeHidden();

  // Losing the same word in a friend's room changes neither the day's result nor its room.
  const zoe = await party.room({ daily: dateIn(timezoneId) });
  await zoe.send("start");
  await ana.join(zoe.code, "Ana");
  await ana.guess([..."QZXJKVWFYBGHMPDUCL"].filter((letter) => !word.includes(letter)).slice(0, 6));
  await expect(ana.page.locator(".figures li").first()).toHaveText("3 in a row");
  await ana.press("Back to the start");
  await expect(ana.page.locator(".rooms a", { hasText: "Word of" })).toHaveAttribute("href", new RegExp(zoe.code));
  await today(ana).click();
  expect(await ana.roomCode()).toBe(code);
});

test("today's word is in the visitor's language, and is dealt again if its room has gone", async ({ party }) => {
  const prepare = (page) =>
    page.addInitScript((date) => {
      localStorage["hangmand.daily"] = JSON.stringify([{ date, language: "es", room: "BBBBBBBB" }]);
      localStorage["hangmand.seats"] = JSON.stringify([
        { room: "BBBBBBBB", token: "t".repeat(32), usedAt: Date.now() },
      ]);
    }, dateIn("UTC"));
  const ana = await party.player({ locale: "es-MX", timezoneId: "UTC", prepare });
  await ana.open();
  await ana.page.getByRole("button", { name: "Palabra del día" }).click();
  await expect(ana.key("Ñ")).toBeEnabled();
  const watcher = await party.player();
  await watcher.open(`r/${await ana.roomCode()}?watch`);
  await expect(watcher.page.locator(".roster .name")).toHaveText(["Jugador"]);
  await expect(watcher.button("Take a seat")).toBeVisible();
});

test("practice deals word after word, counts each once, and goes on past its last", async ({ party }) => {
  const shortSet = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) =>
        server.send(frame.replace('"rounds":100', '"words":["pot","zoo"]').replace(/,"pack":"[\w-]+"/, "")),
      );
    });
  const ana = await party.player({ prepare: shortSet });
  const standing = ana.page.locator("h1 small");
  await ana.open();
  await ana.press("Practice");
  await ana.guess("POT");
  await expect(standing).toHaveText("1 in a row · best 1");
  await ana.open();
  await ana.press("Practice", "Next word");
  await ana.solve("zoo");
  await expect(ana.toast).toHaveText("A new personal best!");
  await expect(ana.button("Next word")).toBeFocused();
  await ana.page.keyboard.press("Enter");
  await ana.seesWord("___");
  await ana.guess("ABCDEF");
  await expect(standing).toHaveText("0 in a row · best 2");
  await expect(ana.page.locator(".announcer")).toContainText("The word was");
});

test("a friend plays a challenge while its sender is away, whose home page then says how it went", async ({
  party,
}) => {
  const [ana, ben] = await Promise.all([party.player({ size: "phone" }), party.player({ size: "small" })]);
  await ana.open();
  await ana.press("Challenge a friend");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await ana.page.getByLabel("A word, or a few").fill("otter\n\nx");
  await ana.press("Get the link");
  await expect(ana.dialog.getByRole("alert")).toHaveText("Line 3: shorter than 2 characters");
  await ana.page.getByLabel("A word, or a few").fill("otter, ice cream\nrain - I stayed in because of the rain");
  await ana.press("Get the link");
  const code = await ana.roomCode();
  await expect(ana.page.getByLabel("Invite link")).toHaveValue(`${party.server.url}r/${code}`);
  await ana.press("Back to the start");

  await ben.open(`r/${code}`);
  await expect(ben.page.getByText("Ana challenges you")).toBeVisible();
  await ben.join(code, "Ben");
  await ben.guess("OTER");
  await ben.press("Next word");
  await ben.seesWord("________");
  await ben.guess("BDFGHJ");
  await ben.press("Next word");
  await expect(ben.page.locator(".clue")).toHaveText("Clue: I stayed in because of the ___");
  await ben.guess("RAIN");
  await expect(ben.page.getByRole("heading", { name: "You found 2 of 3" })).toBeVisible();
  await ana.open();
  await expect(ana.page.locator(".rooms a")).toContainText("Ben: found 2 of 3");
});

test("the sender of a category sees the link first, then plays it too", async ({ party }) => {
  const ana = await party.player();
  await ana.open();
  await ana.press("Challenge a friend");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await ana.page.getByLabel("Which words?").selectOption("Animals");
  await ana.press("Get the link");
  await expect(ana.page.getByText("Send this link")).toBeVisible();
  await expect(ana.button("Results")).toBeHidden();
  await ana.press("Play it yourself");
  await expect(ana.page.locator(".category")).toContainText("Animals");
  await expect(ana.page.locator("h1 small")).toHaveText("Word 1 of 5");
});

test("leaving a challenge erases nothing: the result shows, the device is free, and the same name has its board", async ({
  party,
}) => {
  const { teacher: ana, code } = await party.plainClass({
    mode: "challenge",
    words: ["otter", "wombat"],
    spell: false,
  });
  const ben = await party.player();
  await ben.join(code, "Ben");
  await ben.guess("OTER");
  await ben.press("Next word");
  await ben.seesWord("______");
  await ben.guess("CDEFG");
  await ben.press("Menu", "Leave");
  await expect(ben.dialog).toContainText("Your result stays");
  await ben.press("Give up my seat");
  await expect(ana.page.locator(".roster li")).toHaveText(["Ben left · played 1 of 2, found 1 110"]);
  await ben.join(code, "Cy");
  await expect(ben.chances).toHaveText("6 chances left");
  await ben.press("Menu", "Leave", "Give up my seat");
  await ben.button("Practice").waitFor();
  await ben.join(code, "ben");
  await expect(ben.chances).toHaveText("1 chance left");
  await expect(ana.page.locator(".roster li")).toHaveText([/^Ben played 1 of 2, found 1 110/i]);
});

test("leaving today's word deals no fresh board", async ({ party }) => {
  const ana = await party.player();
  await ana.open();
  await today(ana).click();
  await ana.guess("Q");
  await ana.press("Menu", "Leave", "Give up my seat");
  await today(ana).click();
  await expect(ana.key("Q")).toHaveAttribute("data-state", /hit|miss/);
});

test("giving up a practice word ends the run", async ({ party }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage["hangmand.practice"] ??= JSON.stringify({ en: { run: 4, best: 5 } });
    });
  const ana = await party.player({ prepare });
  await ana.open();
  await ana.press("Practice");
  await ana.guess("Q");
  await expect(ana.page.locator("h1 small")).toHaveText("4 in a row · best 5");
  await ana.press("Menu", "Leave");
  await expect(ana.dialog).toContainText("Giving up this word ends your run.");
  await ana.press("Give up my seat", "Practice");
  await expect(ana.page.locator("h1 small")).toHaveText("0 in a row · best 5");
});

test.describe("with a hundred results", () => {
  test.use({ flags: "--no-rate-limits" });

  test("a newcomer to a challenge is told that it holds no more", async ({ ownParty }) => {
    const zoe = await ownParty.room({ mode: "challenge", words: ["otter"], teacher: true });
    await zoe.send("start");
    for (let n = 1; n <= 100; n++) {
      const pupil = await ownParty.friend(zoe.code, `Pupil ${n}`);
      await pupil.guess("O");
      await pupil.send("leave");
    }
    const ana = await ownParty.player();
    await ana.askToJoin(zoe.code, "Ana");
    await expect(ana.page.getByRole("alert")).toContainText("has all the results that it can hold");
  });
});
