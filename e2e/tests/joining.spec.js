import { LAN_HOST } from "../support/programs.js";
import { expect, test } from "../support/test.js";

test("the name is remembered, so the next invite takes one tap, and home lists both rooms", async ({ party }) => {
  const { ana, code } = await party.pair({}, { size: "phone" });
  const next = await party.room();
  await ana.open(`r/${next.code}`);
  await ana.button("Join the game").tap();
  await expect(ana.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana"]);
  await ana.open();
  await expect(ana.page.getByRole("link", { name: "as Ana" })).toHaveText([`${next.code} as Ana`, `${code} as Ana`]);
  await ana.page.getByRole("link", { name: code }).tap();
  await expect(ana.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana"]);
});

test("a seat is found again by its code, however that is typed", async ({ party }) => {
  const { ana, code } = await party.pair();
  const halves = [code.slice(0, 4), code.slice(4)].map((half) => half.toLowerCase());
  const names = ana.page.locator(".crowd .name");
  for (const typed of [halves.join(" "), `${party.server.url}r/${code}?watch`]) {
    await ana.open();
    await ana.page.getByLabel("Room code").fill(typed);
    await ana.press("Join");
    await expect(names).toHaveText(["Zoe", "Ana"]);
  }
  await ana.open(`r/${halves.join("-")}`);
  await expect(names).toHaveText(["Zoe", "Ana"]);
});

test("an expired link says so and offers a new room", async ({ party }) => {
  const { ana } = await party.pair();
  await ana.open("r/BBBBBBBB");
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText("This room is gone");
  await ana.press("New room");
  await expect(ana.page.locator(".crowd .name")).toHaveText(["Ana"]);
  await expect(ana.page).not.toHaveURL(/BBBBBBBB/);
});

test("each refusal at the door says why, and keeps the name", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player(), party.room({ maxPlayers: 2, filter: true })]);
  const [name, problem] = [ana.page.getByLabel("Your name"), ana.page.getByRole("alert")];
  async function refused(typed, sentence) {
    await name.fill(typed);
    await ana.press("Join the game");
    await expect(problem).toHaveText(sentence);
    await expect(name).toHaveValue(typed);
  }
  await ana.open(`r/${zoe.code}`);
  await refused(" ", "First, tell the others your name.");
  await refused("ZOE", "Someone here has that name. Pick another.");
  await refused("x".repeat(25), "A name has 1 to 24 visible characters.");
  await refused("shit", "Please choose kinder words.");
  await zoe.send("lock");
  await refused("Ana", "The host has locked the room.");
  await zoe.send("unlock");
  await party.friend(zoe.code, "Ben");
  await refused("Ana", "The room is full.");
  await ana.press("Just watch");
  await expect(ana.page.getByRole("heading", { level: 1 })).toContainText("you are watching");
  await expect(ana.chat).toBeHidden();
});

test("the invite is shared, copied and shown as a QR code", async ({ party }) => {
  const shareSheet = (page) =>
    page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = data.url;
      };
    });
  const permissions = ["clipboard-read", "clipboard-write"];
  const { ana, code } = await party.pair({}, { size: "phone", permissions, prepare: shareSheet });
  const link = `${party.server.url}r/${code}`;
  await ana.press("Copy link");
  await expect(ana.page.getByText("Copied.")).toBeVisible();
  expect(await ana.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await ana.press("Share", "QR code");
  expect(await ana.page.evaluate(() => window.shared)).toBe(link);
  const qr = ana.page.getByRole("img", { name: "QR code" });
  await qr.evaluate((image) => image.decode());
  expect(new URL(await qr.getAttribute("src")).searchParams.get("link")).toBe(link);
});

test("over plain http the link is selected, not called copied, and fair play is still checked", async ({ party }) => {
  const root = `http://${LAN_HOST}:${party.server.port}/`;
  const { ana, zoe, code } = await party.pair({ words: ["crème brûlée"] }, { root });
  expect(await ana.page.evaluate(() => [navigator.clipboard, crypto.subtle])).toEqual([undefined, undefined]);
  await ana.press("Copy link");
  await expect(ana.page.getByText("The link is selected")).toBeVisible();
  expect(await ana.page.evaluate(() => getSelection().toString())).toBe(`${root}r/${code}`);
  await zoe.send("start");
  // The page's own SHA-256 is fetched on first use. Here it comes only after the debrief has been asked for.
  let release;
  const asked = new Promise((resolve) => {
    release = resolve;
  });
  await ana.page.route(/sha256/, (route) => asked.then(() => route.continue()));
  await zoe.send("solve", { word: "creme brulee" });
  const verdict = await ana.fairPlay();
  release();
  await expect(verdict).toHaveText("Fair play: the word never changed.");
});

test("a phone shows the link once it cannot be copied", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { size: "small", root: `http://${LAN_HOST}:${party.server.port}/` });
  const link = ana.page.getByLabel("Invite link", { exact: true });
  await expect(ana.button("Copy link")).toBeVisible();
  await expect(link).toBeHidden();
  await ana.press("Copy link");
  await expect(link).toBeFocused();
});

test("leaving gives up the seat, and the back button does not", async ({ party }) => {
  const ana = await party.player();
  const code = await ana.create("Ana");
  const ben = await party.friend(code, "Ben");
  await ana.page.goBack();
  await ana.page.getByRole("link", { name: code }).click();
  await expect(ana.button("Start the game")).toBeVisible();
  await ana.press("Menu", "Leave", "Give up my seat");
  await expect(ana.button("Play with friends")).toBeVisible();
  await expect(ana.page.getByRole("link", { name: code })).toHaveCount(0);
  await expect.poll(() => ben.room.players.map((player) => player.name)).toEqual(["Ben"]);
});

test("someone alone in a quick match is offered a bot, comes back to the same seat, and home lists the room", async ({
  ownParty,
}) => {
  const [ana, ben] = await Promise.all([ownParty.player({ size: "small" }), ownParty.player()]);
  await ana.open();
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.page.getByLabel("Words in").selectOption("Español");
  await ana.press("Quick match", "Add a bot");
  await expect(ana.page.locator(".roster .name")).toHaveText(["Ana", "Bot"]);
  await expect(ana.button("Add a bot")).toBeHidden();
  await expect(ana.button("Host tools")).toBeHidden();
  await ben.open();
  await ben.page.getByRole("link", { name: "Ana’s room Party · Spanish · 1/8" }).click();
  await expect(ben.page.getByText("Ana invites you")).toBeVisible();
  await ownParty.friend(await ana.roomCode(), "Cy"); // a room that nobody is in would no longer be offered
  await ana.page.goBack();
  await expect(ana.page.getByLabel("Words in")).toHaveValue("es");
  await ana.quickMatch();
  await expect(ana.page.locator(".roster .name")).toHaveText(["Ana", "Bot", "Cy"]); // in her old seat, not beside it
});

test.describe("on a server for one school", () => {
  test.use({ flags: "--no-public-rooms --room-rate=1/1h --public-url=https://school.example/games/" });

  test("there is no quick match, invites use the public address, and a limit says so", async ({ ownParty }) => {
    const ana = await ownParty.player();
    const code = await ana.create("Ana");
    const link = ana.page.getByLabel("Invite link", { exact: true });
    await expect(link).toHaveValue(`https://school.example/games/r/${code}`);
    await ana.page.goBack();
    await expect(ana.button("Quick match")).toBeHidden();
    await ana.press("Play with friends");
    const problem = ana.page.getByRole("alert").filter({ hasText: /./ });
    await expect(problem).toHaveText(/^Too many rooms have been opened\. Try again in [\d,]+ s\.$/);
  });
});
