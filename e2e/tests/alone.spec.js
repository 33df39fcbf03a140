import { expect, test } from "../support/test.js";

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
  await expect(ana.page.locator(".roster li")).toHaveText(["Ben left · played 1 of 2"]);
  await ben.join(code, "Cy");
  await expect(ben.chances).toHaveText("6 chances left");
  await ben.press("Menu", "Leave", "Give up my seat");
  await ben.button("Practice").waitFor();
  await ben.join(code, "ben");
  await expect(ben.chances).toHaveText("1 chance left");
  await expect(ana.page.locator(".roster li")).toHaveText([/^Ben played 1 of 2/i]);
});

test("a challenge shows what it has read before it is sent, with a clue for each word of a line", async ({ party }) => {
  const ana = await party.player({ size: "small" });
  await ana.open();
  await ana.press("Challenge a friend");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await ana.page.getByLabel("A word, or a few").fill("tiger - striped, moon - shines\notter, rain - cold, wet");
  await expect(ana.dialog.getByRole("listitem")).toHaveText([
    "tiger striped",
    "moon shines",
    "otter",
    "rain cold, wet",
  ]);
  await ana.press("Get the link");
  const ben = await party.friend(await ana.roomCode(), "Ben");
  await expect.poll(() => ben.room.phase).toBe("playing");
  await ben.send("board");
  expect(ben.board).toMatchObject({ clue: "striped", of: 4 });

  await ben.guess("ABCDFH");
  await ben.send("next");
  await ben.guess("MON");
  const tiles = ana.page.locator(".roster [data-state]");
  const states = () => tiles.evaluateAll((all) => all.map((tile) => tile.dataset.state));
  await expect.poll(states).toEqual(["miss", "hit", "blank", "blank"]);
});

test("an invite names a language that is not the page's, and an ended challenge invites nobody", async ({ party }) => {
  const zoe = await party.room({ mode: "challenge", language: "es", words: ["gato"] });
  await zoe.send("start");
  const ana = await party.player();
  await ana.open(`r/${zoe.code}`);
  await expect(ana.page.locator(".faces")).toHaveText("1 player · Spanish");
  await zoe.guess("GATO");
  await zoe.send("finish");
  await ana.page.reload();
  await expect(ana.page.getByText("This challenge has ended.")).toBeVisible();
  await expect(ana.button("Join the game")).toHaveCount(0);
  await ana.press("See the results");
  await expect(ana.page.locator(".roster .name")).toHaveText(["Zoe"]);
  await ana.press("Menu");
  await expect(ana.button("Leave")).toBeVisible();
  await expect(ana.page.getByRole("button", { name: /Take a seat|Invite friends/ })).toHaveCount(0);
});

test("the home page follows a challenge's results, also when it is locked or is the seventh room", async ({
  party,
}) => {
  const ana = await party.player();
  await ana.open();
  await ana.press("Challenge a friend");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await ana.page.getByLabel("A word, or a few").fill("ox");
  await ana.press("Get the link");
  const ben = await party.friend(await ana.roomCode(), "Ben");
  await ana.press("Host tools");
  await ana.dialog.getByRole("switch", { name: "Lock the room" }).check();
  await ana.page.waitForFunction(() => localStorage["hangmand.passes"]);
  await ana.open();
  const links = ana.page.locator(".rooms a");
  await expect(links).toContainText("Ben: still playing");
  await ben.guess("OX");
  await expect(links).toContainText("Ben: found it");

  await ana.page.evaluate(() => {
    const [seat] = JSON.parse(localStorage["hangmand.seats"]);
    const newer = [..."BCDFGH"].map((letter) => ({ ...seat, room: letter.repeat(8), purpose: undefined }));
    localStorage["hangmand.seats"] = JSON.stringify([...newer, seat]);
  });
  await ana.open();
  await ana.press("Show all");
  await expect(links.nth(6)).toContainText("Ben: found it");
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
