import { todayButton } from "../support/daily.js";
import { LAN_HOST } from "../support/programs.js";
import { expect, test } from "../support/test.js";

const OLD_TOKEN = "0123456789abcdef0123456789abcdef";

const cookiesOf = (player) => player.page.context().cookies();
const cookieOf = async (player) => (await cookiesOf(player))[0]?.value ?? "";
const stored = (player, key) => player.page.evaluate((name) => JSON.parse(localStorage[name]), `hangmand.${key}`);
const asksName = (player) => expect(player.button("Join the game")).toBeVisible();

/** Does `act` to the browser's storage while the app is closed. */
async function behindTheApp(player, act, argument) {
  await player.open("healthz");
  await player.page.evaluate(act, argument);
}

const store = (player, values) =>
  behindTheApp(
    player,
    (entries) => {
      for (const [key, value] of entries) localStorage[`hangmand.${key}`] = JSON.stringify(value);
    },
    Object.entries(values),
  );

/** As Safari does after a week: only the cookie is left. */
async function wipe(player) {
  const secrets = await stored(player, "secrets").catch(() => []);
  await expect.poll(() => cookieOf(player)).toContain(secrets.join("."));
  await expect.poll(() => cookieOf(player)).not.toBe("");
  await behindTheApp(player, () => localStorage.clear());
}

async function ownsRoom(player, code) {
  await player.open(`r/${code}`);
  await expect(player.button("Host tools")).toBeVisible();
}

/** A seat as the page stored it before there were secrets. */
async function oldSeat(party, details) {
  const ana = await party.enter({ type: "create", name: "Ana", token: OLD_TOKEN, settings: { keepHost: true } });
  await ana.close();
  const seat = { room: ana.code, name: "Ana", token: OLD_TOKEN, quick: false, muted: [], tab: "t", hosting: true };
  return { ...seat, usedAt: Date.now(), ...details };
}

async function linkFrom(player) {
  await player.open();
  await player.press("Preferences", "Use another device", "Show the link");
  return player.page.getByLabel("Your link").inputValue();
}

async function accept(player, link) {
  await player.page.goto(link);
  await player.press("Yes, I made this link");
}

const blockStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });

const list = (name, ...words) => ({ name, language: "en", words: words.map((word) => ({ word })) });
const day = (date, won) => ({ date, language: "en", room: "GONE", won, squares: "⬛" });

test("with only the cookie left, a link returns me to my seat, over plain http and under a sub-path", async ({
  party,
}) => {
  const proxy = await party.proxy({ prefix: "/games" });
  const ana = await party.player({ root: proxy.url.replace("127.0.0.1", LAN_HOST) });
  const zoe = await party.room();
  await ana.open(`r/${zoe.code}`);
  await asksName(ana);
  expect(await cookiesOf(ana), "a mere visitor gets no cookie").toEqual([]);
  await ana.join(zoe.code, "Ana");
  const own = await ana.create("Ana");
  await wipe(ana);
  expect(await cookiesOf(ana)).toMatchObject([{ httpOnly: true, sameSite: "Lax" }]);

  await ownsRoom(ana, own);
  await ana.open(`r/${zoe.code}`);
  await expect(ana.page.locator(".room .name:visible")).toHaveText(["Zoe", "Ana"]);
  expect(await ana.page.content()).not.toContain(await cookieOf(ana));
  await ana.open(`r/${(await party.room()).code}`);
  await expect(ana.page.getByLabel("Your name")).toHaveValue("Ana");
});

test("a teacher has their class after a wipe, and a device that they lent stays lent", async ({ party }) => {
  const teacher = await party.player();
  await teacher.create("Ms Lee");
  const [secret] = await stored(teacher, "secrets");
  const settings = { group: true, teacher: true, title: "4B" };
  const { code } = await party.enter({ type: "create", name: "Ms Lee", secret, settings });
  await wipe(teacher);
  await teacher.open(`r/${code}`);
  await teacher.press("Hand this device to pupils");
  await teacher.page.getByLabel("Choose a PIN").fill("2468");
  await teacher.press("Hand it over");
  await expect.poll(() => cookieOf(teacher)).toContain(`${code}:2468`);
  await wipe(teacher);

  await teacher.open(`r/${code}`);
  await teacher.press("Preferences");
  await expect(teacher.dialog).toBeVisible();
  await expect(teacher.dialog).not.toContainText(/another device|Forget me/);
  await teacher.press("Close", "I am the teacher");
  await teacher.page.getByLabel("Your PIN").fill("2468");
  await teacher.press("Take the device back");
  await expect(teacher.button("Hand this device to pupils")).toBeVisible();
});

test("each visit renews the cookie, and mends one that was lost", async ({ party }) => {
  const ana = await party.player();
  await ana.create("Ana");
  await expect.poll(() => cookieOf(ana)).not.toBe("");
  const [cookie] = await cookiesOf(ana);
  await ana.page.context().addCookies([{ ...cookie, expires: Date.now() / 1000 + 600 }]);
  await ana.open();
  await expect.poll(async () => (await cookiesOf(ana))[0].expires).toBeGreaterThanOrEqual(cookie.expires);
  await ana.page.context().clearCookies();
  await ana.open();
  await expect.poll(() => cookieOf(ana)).toBe(cookie.value);
});

test("a seat from before there were secrets outlasts two wipes, and its saved link still works", async ({ party }) => {
  const [ana, other, seat] = await Promise.all([party.player(), party.player(), oldSeat(party)]);
  await store(ana, { seats: [seat] });
  await ana.open();
  await wipe(ana);
  await ana.create("Ana");
  await wipe(ana);
  await ownsRoom(ana, seat.room);

  await other.open(`r/${seat.room}#seat=${OLD_TOKEN}`);
  await expect(other.button("Host tools")).toBeVisible();
  await expect.poll(() => cookieOf(other)).toContain(`${seat.room}:${OLD_TOKEN}`);
});

test("however many old seats there are, the cookie fits, and keeps a teacher's", async ({ party }) => {
  const ana = await party.player();
  const seat = { name: "Ana", token: OLD_TOKEN, muted: [], usedAt: Date.now(), purpose: "challenge" };
  const others = Array.from({ length: 150 }, (_, n) => ({ ...seat, room: `ROOM${1000 + n}` }));
  await store(ana, { seats: [...others, { ...seat, room: "CLASS", purpose: "class", hosting: true }] });
  await ana.open();
  await expect.poll(() => cookieOf(ana)).toMatch(/^CLASS:\w+\.ROOM1000:/);
});

test("a tab that was open during a wipe does not replace the secret", async ({ party }) => {
  const ana = await party.player();
  await ana.create("Ana");
  await expect.poll(() => cookieOf(ana)).not.toBe("");
  await ana.open();
  const before = await stored(ana, "secrets");
  await ana.page.evaluate(() => {
    localStorage.clear();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect.poll(() => stored(ana, "secrets").catch(() => [])).toEqual(before);
});

test("on a shared device, a wipe does not give the next pupil the homework of the one before", async ({ party }) => {
  const tablet = await party.player();
  const teacher = await party.room({ mode: "challenge", teacher: true, words: ["otter"] });
  await teacher.send("start");
  await tablet.askToJoin(teacher.code, "Ana");
  await tablet.guess("T");
  await tablet.press("Menu", "Leave", "Give up my seat");
  await expect.poll(() => cookieOf(tablet)).toContain(teacher.code);
  await wipe(tablet);
  await tablet.askToJoin(teacher.code, "Ben");
  await tablet.seesWord("_____");
});

test("one link merges two devices that both have a history, and a wipe loses the seats of neither", async ({
  party,
}) => {
  const [phone, laptop, old] = await Promise.all([party.player({ size: "phone" }), party.player(), oldSeat(party)]);
  await store(phone, {
    seats: [old],
    daily: [day("2026-01-04", true), day("2026-01-03", true), day("2026-01-01", true)],
    lists: [list("Pets", "cat"), list("Fruit", "kiwi")],
    practice: { en: { run: 1, best: 9 }, de: { run: 2, best: 2 } },
    preferences: { theme: "dark" },
  });
  await store(laptop, {
    daily: [day("2026-01-04", false), day("2026-01-03"), day("2026-01-02", true)],
    lists: [list("Pets", "dog"), list("Snacks", "kiwi")],
    practice: { en: { run: 3, best: 4 } },
  });
  const [phonesRoom, laptopsRoom] = await Promise.all([phone.create("Ana"), laptop.create("Annie")]);
  const link = await linkFrom(phone);
  await phone.press("Show the QR code");
  await expect(phone.page.getByRole("img", { name: "QR code of your link" })).toBeVisible();

  // The second time must change nothing more.
  for (const _ of [1, 2]) {
    await laptop.page.goto(link);
    await expect(laptop.page.getByRole("heading", { level: 2 })).toHaveText(/Carry on as .?Ana.?\?/);
    await expect(laptop.page).toHaveURL(party.server.url);
    await laptop.press("Yes, I made this link");
    await expect(laptop.page.getByLabel("Your name")).toHaveValue("Ana");
    await expect(laptop.page.locator(".rooms a")).toHaveCount(3);
    expect((await stored(laptop, "daily")).map(({ won }) => won)).toEqual([false, true, true, true]);
    expect(await stored(laptop, "lists")).toEqual([
      list("Pets", "dog"),
      list("Snacks", "kiwi"),
      list("Pets (2)", "cat"),
    ]);
    expect(await stored(laptop, "practice")).toEqual({ en: { run: 3, best: 9 }, de: { run: 2, best: 2 } });
    expect((await stored(laptop, "preferences")).theme).toBe("");
  }

  await expect.poll(() => cookieOf(laptop)).toContain(old.room);
  await wipe(laptop);
  for (const code of [phonesRoom, laptopsRoom, old.room]) await ownsRoom(laptop, code);
  await ownsRoom(phone, await laptop.create("Ana"));
});

test("the other device has my groups, and my board of today's word", async ({ party }) => {
  const [phone, laptop] = await Promise.all([party.player(), party.player()]);
  const zoe = await party.room({ group: true, title: "Cousins" });
  await phone.open(`r/${zoe.code}`);
  await phone.page.getByLabel("Your name").fill("Ana");
  await phone.page.keyboard.press("Enter");
  await expect.poll(() => stored(phone, "seats").catch(() => [])).toMatchObject([{ room: zoe.code }]);
  await accept(laptop, await linkFrom(phone));
  await expect(laptop.page.getByRole("link", { name: /Cousins/ })).toBeVisible();

  await todayButton(laptop).click();
  await laptop.guess("Q");
  await phone.open();
  await todayButton(phone).click();
  await expect(phone.key("Q")).toHaveAttribute("data-state", /hit|miss/);
});

test("lists of two million characters travel, and those that do not fit are owned up to", async ({ ownParty }) => {
  const [phone, laptop] = await Promise.all([ownParty.player(), ownParty.player()]);
  const large = (name, size) => ({ ...list(name), words: [{ word: name, clue: "λ🙂".repeat(size / 3) }] });
  await store(phone, { lists: [large("first", 1_800_000), large("second", 180_000)] });
  await store(laptop, { lists: [large("own", 150_000)] });
  await accept(laptop, await linkFrom(phone));
  await expect(laptop.toast).toHaveText("Done, but 1 list did not fit in this browser.");
  const lists = await stored(laptop, "lists");
  expect(lists.map(({ name }) => name)).toEqual(["own", "first"]);
  expect(lists[1].words[0].clue === large("first", 1_800_000).words[0].clue).toBe(true);
});

test("a link changes nothing without a yes, and still brings the seats once its parcel has gone", async ({ party }) => {
  const [phone, laptop, old] = await Promise.all([party.player(), party.player(), oldSeat(party)]);
  await store(phone, { seats: [old] });
  const code = await phone.create("Ana");
  const link = await linkFrom(phone);
  await laptop.page.goto(link);
  await laptop.press("Cancel");
  await expect(laptop.page.getByLabel("Your name")).toHaveValue("");
  expect(await laptop.page.evaluate(() => localStorage.length)).toBe(0);

  await laptop.page.goto(link.replace(/\/\w+$/, "/GONE."));
  await expect(laptop.page.getByText("The name, streak and lists are not with it")).toBeVisible();
  await laptop.press("Yes, I made this link");
  await ownsRoom(laptop, code);
  await ownsRoom(laptop, old.room);

  await laptop.open("#player=cut-short");
  await expect(laptop.page.getByText("This link is incomplete")).toBeVisible();
});

test("a server out of reach is not taken for a parcel that has gone", async ({ party }) => {
  const [phone, laptop] = await Promise.all([party.player(), party.player()]);
  await store(phone, { preferences: { name: "Ana" } });
  await laptop.page.route("**/api/parcels/open", (route) => route.abort(), { times: 1 });
  await laptop.page.goto(await linkFrom(phone));
  await laptop.press("Try again", "Yes, I made this link");
  await expect(laptop.page.getByLabel("Your name")).toHaveValue("Ana");

  await phone.page.route("**/api/parcels", (route) => route.abort());
  expect(await linkFrom(phone)).toMatch(/#player=\w{32}$/);
  await expect(phone.dialog).toContainText("brings no name, streak or lists");
});

test("a parcel of nonsense breaks nothing", async ({ party }) => {
  const ana = await party.player();
  const code = await ana.create("Ana");
  const junk = [null, 7, {}, { room: "A", token: "b", usedAt: Date.now(), title: {} }, { date: "x", language: "en" }];
  const body = { seats: junk, spareTokens: junk, daily: junk, lists: junk, practice: { en: null }, pass: "x" };
  const parcel = { method: "POST", body: JSON.stringify({ ...body, preferences: { name: ["Zoe"] } }) };
  const { key } = await (await fetch(`${party.server.url}api/parcels`, parcel)).json();
  await accept(ana, `${party.server.url}#player=${OLD_TOKEN}/${key}`);
  await expect(ana.page.getByLabel("Your name")).toHaveValue("Ana");
  await expect(ana.page.locator(".rooms a")).toHaveCount(1);
  for (const name of ["daily", "lists"]) expect(await stored(ana, name)).toEqual([]);
  expect(await ana.page.evaluate(() => localStorage["hangmand.pass"])).toBeUndefined();
  await ownsRoom(ana, code);
});

test("Forget me asks, and then leaves nothing here: not in the cookie, the history or another tab", async ({
  party,
}) => {
  const ana = await party.player();
  await behindTheApp(ana, () => localStorage.setItem("neighbour", "stays"));
  const code = await ana.create("Ana");
  await ana.open();
  const otherTab = await ana.page.context().newPage();
  await otherTab.goto(`${party.server.url}r/${code}`);
  await expect(otherTab.locator(".room")).toBeVisible();

  await ana.press("Preferences", "Forget me on this device", "Cancel");
  expect(await stored(ana, "seats")).toHaveLength(1);
  await ana.page.route("**/api/keys", (route) => route.abort(), { times: 1 });
  await ana.press("Forget me on this device", "Forget me");
  await expect(ana.toast).toHaveText("The server cannot be reached.");
  expect(await stored(ana, "seats")).toHaveLength(1);

  await ana.press("Forget me on this device", "Forget me");
  await expect(ana.page.getByLabel("Your name")).toHaveValue("");
  await expect(otherTab.getByLabel("Your name")).toHaveValue("");
  await ana.page.goBack();
  await asksName(ana);
  expect(await cookiesOf(ana)).toEqual([]);
  expect(await ana.page.evaluate(() => Object.keys(localStorage))).toEqual(["neighbour"]);
});

test("with storage blocked, Back does not take again a seat that was given up", async ({ party }) => {
  const { ana } = await party.pair({}, { prepare: blockStorage });
  await ana.press("Menu", "Leave", "Give up my seat");
  await expect(ana.button("Play with friends")).toBeVisible();
  await ana.page.goBack();
  await asksName(ana);
});

test("with storage blocked the cookie keeps the player, until they are forgotten", async ({ party }) => {
  const ana = await party.player({ prepare: blockStorage });
  const code = await ana.create("Ana");
  await expect.poll(() => cookieOf(ana)).not.toBe("");
  await ana.open();
  await ownsRoom(ana, code);
  await ana.open();
  await ana.press("Preferences", "Forget me on this device");
  await Promise.all([ana.page.waitForEvent("load"), ana.press("Forget me")]);
  await ana.page.goBack();
  await asksName(ana);
  expect(await cookiesOf(ana)).toEqual([]);
});

test("with cookies blocked too, the secret lasts through a reload, and a link says what it could not save", async ({
  party,
}) => {
  const prepare = async (page) => {
    await blockStorage(page);
    await page.route("**/api/keys", (route) => route.fulfill({ status: 204 }));
  };
  const [ana, other] = await Promise.all([party.player({ prepare }), party.player({ prepare })]);
  await ana.create("Ana");
  await ana.page.reload();
  await ana.press("Host tools", "Use another device", "Show the link");
  await accept(other, (await ana.page.getByLabel("Your link").inputValue()).replace(/\/\w+$/, ""));
  await expect(other.toast).toContainText("cannot save it all");
  await expect(other.button("Host tools")).toBeVisible();
});
