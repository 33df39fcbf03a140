import { Player } from "../support/player.js";
import { expect, test } from "../support/test.js";

test("a guess made while the connection is cut is sent when it is back", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.solo({ words: ["otter"] }, { size: "phone", root: proxy.url });
  proxy.cut();
  await expect(ana.connection).toContainText("Reconnecting…");
  await ana.key("T").tap();
  await expect(ana.key("T")).toHaveAttribute("data-state", "pending");
  proxy.mend();
  await ana.seesWord("_TT__");
  await expect(ana.connection).toHaveText("");
  expect(await zoe.guesses()).toEqual(["T"]);
});

test("a socket that died in silence is noticed, and the command that it swallowed counts once", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({}, { root: proxy.url, prepare: (page) => page.clock.install() });
  const chats = () => zoe.events.filter((event) => event.kind === "chat").map((event) => event.text);
  await ana.page.clock.pauseAt(Date.now() + 600_000);
  proxy.swallowReplies();
  await ana.say("once");
  await expect.poll(chats).toEqual(["once"]);
  await ana.page.clock.runFor(7500); // all the time that it gets;
  await ana.say("later");
  await expect.poll(chats).toEqual(["once", "later"]);
  await ana.page.clock.resume(); // a stopped clock has no frames to draw in
  await expect(ana.feed.locator('[data-kind="chat"]')).toHaveText(["Ana once", "Ana later"]);
});

test("a long list on a slow uplink is given time, though the ping waits behind it", async ({ party }) => {
  const uplink = { slow: false, queued: [], sockets: 0 };
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      uplink.sockets++;
      socket.onMessage((frame) => {
        uplink.slow ||= frame.length > 200_000;
        if (uplink.slow) uplink.queued.push(() => server.send(frame));
        else server.send(frame);
      });
    });
  };
  const { ana, zoe } = await party.hostedByAna({}, { prepare });
  const spell = (n) => [...n.toString(10).padStart(4, "0")].map((digit) => "abcdefghij"[digit]).join("");
  const list = Array.from({ length: 1000 }, (_, n) => `word${spell(n)}\t${"a long clue ".repeat(16)}`).join("\n");
  await ana.openOwnList();
  await ana.dialog
    .locator('input[type="file"]')
    .setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(list) });
  await ana.press("Play these words");
  await expect.poll(() => uplink.slow).toBe(true);

  const socketsBefore = uplink.sockets;
  await ana.page.clock.runFor(15_000); // 219 KB take 11 s at 20 KB/s
  uplink.slow = false;
  for (const send of uplink.queued) send();
  await expect.poll(() => zoe.room.settings.wordCount).toBe(1000);
  expect(uplink.sockets).toBe(socketsBefore);
});

test("with the network gone, a room's dialogs still open, and leaving reaches the home page", async ({ party }) => {
  const proxy = await party.proxy();
  const unanswered = new Set();
  const prepare = (page) => {
    page.on("request", (request) => unanswered.add(request));
    page.on("requestfinished", (request) => unanswered.delete(request));
  };
  const { ana, code } = await party.hostedByAna({}, { root: proxy.url, prepare });
  const bytesAtFirst = proxy.bytesSent();
  await expect.poll(() => proxy.paths).toContain("/api/packs"); // the last that a host asks for
  await expect.poll(() => unanswered.size).toBe(0);
  console.log(`fetched ahead for a host: ${proxy.bytesSent() - bytesAtFirst} bytes`);
  proxy.close();

  for (const open of [() => ana.press("Change the game"), () => ana.choosePlayer("Zoe")]) {
    await open();
    await expect(ana.dialog).toBeVisible();
    await ana.page.keyboard.press("Escape");
    await expect(ana.dialog).toBeHidden();
  }
  await ana.press("Menu", "Leave", "Keep it for later");
  await expect(ana.page.getByRole("link", { name: code })).toBeVisible();
});

test("with the server out of reach, nobody is told to reload", async ({ party }) => {
  const ana = await party.player({ prepare() {} });
  await ana.open();
  await expect(ana.page.getByRole("option")).toHaveCount(30);
  await ana.page.context().setOffline(true);
  await ana.press("Preferences");
  await expect(ana.toast).toHaveText("The server cannot be reached.");
});

test("a screen whose code cannot be fetched says so, and offers a reload", async ({ party }) => {
  const [tv, zoe] = await Promise.all([party.player(), party.room()]);
  await tv.page.route("**/big-screen-*.js", (route) => route.abort(), { times: 1 });
  await tv.open(`r/${zoe.code}?screen`);
  await expect(tv.page.getByRole("heading")).toContainText("could not be loaded");
  await tv.page.context().setOffline(true);
  await tv.press("Reload");
  await expect(tv.toast).toHaveText("The server cannot be reached.");
  await tv.page.context().setOffline(false);
  await tv.press("Reload");
  await expect(tv.page.locator(".big-screen")).toBeVisible();
});

for (const wakeUp of ["online", "focus", "visibilitychange"]) {
  test(`"${wakeUp}" retries at once, without waiting for the backoff`, async ({ party }) => {
    const proxy = await party.proxy();
    const { ana } = await party.pair({}, { root: proxy.url, prepare: (page) => page.clock.install() });
    await ana.page.clock.pauseAt(Date.now() + 600_000); // from here on, no timer can retry
    proxy.cut();
    await expect(ana.connection).toContainText("Reconnecting…");
    proxy.mend();
    await ana.page.evaluate((type) => document.dispatchEvent(new Event(type, { bubbles: true })), wakeUp);
    await expect(ana.connection).toHaveText("");
  });
}

test("being shown or focused does not restart a socket that is just opening", async ({ party }) => {
  const wakeWhileOpening = (page) =>
    page.addInitScript(() => {
      window.sockets = 0;
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address);
          if (++window.sockets > 1) return;
          queueMicrotask(() => ["pageshow", "focus"].map((type) => dispatchEvent(new Event(type))));
        }
      };
    });
  const [ana, zoe] = await Promise.all([party.player({ prepare: wakeWhileOpening }), party.room()]);
  await ana.open(`r/${zoe.code}?watch`);
  await expect(ana.feed).toContainText("Zoe joined");
  expect(await ana.page.evaluate(() => window.sockets)).toBe(1);
});

test("a proxy that has passed a socket on is not blamed for a later drop", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana } = await party.pair({}, { root: proxy.url });
  proxy.cut();
  // By the second question, the answer to the first has been dealt with.
  await expect.poll(() => proxy.paths.filter((path) => path === "/api/diagnose").length).toBeGreaterThan(1);
  await expect(ana.connection).toHaveText("Reconnecting…");
});

test("a command that the store could not take is sent again under the same id, through a rate limit too", async ({
  party,
}) => {
  const ids = [];
  const refusals = [{ code: "unavailable" }, { code: "rate_limited", retryAfter: 1 }];
  const refuseTwice = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        const { type, id } = JSON.parse(frame);
        const refusal = type === "guess" && refusals[ids.push(id) - 1];
        if (refusal) socket.send(JSON.stringify({ type: "error", id, ...refusal }));
        else server.send(frame);
      });
    });
  const { ana } = await party.solo({ words: ["otter"] }, { prepare: refuseTwice });
  await ana.guess("T");
  expect(ids).toEqual([ids[0], ids[0], ids[0]]);
  await expect(ana.connection).toHaveText("");
});

test("the maker of a room regroups unnoticed, and a socket that fails is followed by one that names no room", async ({
  party,
}) => {
  const [named, entries] = [[], []];
  let refusing = false;
  let latest;
  const regroupOnChat = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const room = new URL(socket.url()).searchParams.get("room");
      named.push(room);
      latest = socket;
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        const { type, id, regroup } = JSON.parse(frame);
        if (regroup) entries.push(type);
        if (refusing && room) socket.send(JSON.stringify({ type: "error", id, code: "unavailable" }));
        else if (type === "chat" && named.length === 1) socket.send(JSON.stringify({ type: "regroup" }));
        else server.send(frame);
      });
    });
  const ana = await party.player({ prepare: regroupOnChat });
  const code = await ana.create("Ana");
  const zoe = await party.friend(code, "Zoe");
  await ana.connection.evaluate((banner) => {
    window.bannerTexts = "";
    const note = () => {
      window.bannerTexts += banner.textContent;
    };
    new MutationObserver(note).observe(banner, { childList: true, characterData: true, subtree: true });
  });
  await ana.say("once");
  await expect(ana.feed.locator('[data-kind="chat"]')).toHaveText(["Ana once"]);
  await zoe.send("ping");
  expect(zoe.events.map((event) => event.kind)).toEqual(["chat"]);
  expect(await ana.page.evaluate(() => window.bannerTexts)).toBe("");

  refusing = true;
  await latest.close();
  await ana.say("again");
  await expect(ana.feed.locator('[data-kind="chat"]')).toHaveCount(2);
  expect(named).toEqual([null, code, code, null]);
  expect(entries).toEqual(["create"]);
});

test("a round goes on through a restart of the server", async ({ ownParty }) => {
  const { ana } = await ownParty.solo({ words: ["otter"] });
  await ana.guess("T");
  await ownParty.server.restart();
  await ana.guess("OER");
  await expect(ana.headline).toHaveText("You got it!");
});

test("a second tab takes the seat, and the first offers to take it back", async ({ party }) => {
  const { ana, code } = await party.solo({ words: ["otter"] });
  const second = new Player(await ana.page.context().newPage(), ana.root);
  await second.open(`r/${code}`);
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText("You are playing elsewhere");
  await ana.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.guess("T");
  await ana.press("Play here instead");
  await expect(second.page.getByRole("heading", { level: 1 })).toHaveText("You are playing elsewhere");
  await ana.guess("O");
  await ana.seesWord("OTT__");
});

test("a tab that was offline when its seat was taken does not snatch it back", async ({ party }) => {
  let asleep = false;
  const sockets = [];
  const canSleep = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) =>
      asleep ? socket.close() : sockets.push(socket) && socket.connectToServer(),
    );
  const { ana, code } = await party.solo({ words: ["otter"] }, { prepare: canSleep });
  asleep = true;
  await sockets.at(-1).close();
  await expect(ana.connection).toContainText("Reconnecting…");
  const second = new Player(await ana.page.context().newPage(), ana.root);
  await second.open(`r/${code}`);
  await second.guess("T");
  asleep = false;
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText("You are playing elsewhere");
  await second.guess("O");
});

test("with storage blocked the game plays, and a reload keeps the seat", async ({ party }) => {
  const blockStorage = (page) =>
    page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      }
    });
  const { ana } = await party.solo({ words: ["otter"] }, { prepare: blockStorage });
  await ana.guess("T");
  await ana.page.reload();
  await ana.guess("OER");
  await expect(ana.headline).toHaveText("You got it!");
});

test("the screen is kept awake in a room, and let go on leaving", async ({ party }) => {
  const countLocks = (page) =>
    page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
    });
  const { ana } = await party.pair({}, { prepare: countLocks });
  const locks = () => ana.page.evaluate(() => window.locks);
  await expect.poll(locks).toBe(1);
  await ana.press("Menu", "Leave", "Keep it for later");
  await expect.poll(locks).toBe(0);
});

for (const { fault, options, says } of [
  { fault: "passes no Upgrade on", options: { upgrades: false }, says: /live connection is blocked.*Upgrade/ },
  { fault: "rewrites Host", options: { host: "inner:8080" }, says: /from this address.*--public-url/ },
]) {
  test(`behind a proxy that ${fault}, the page names the cause and the cure`, async ({ party }) => {
    const ana = await party.player({ root: (await party.proxy(options)).url });
    await ana.open();
    await ana.page.getByLabel("Your name").fill("Ana");
    await ana.press("Play with friends");
    await expect(ana.connection).toContainText(says);
  });
}

test("a board that the next round overtook is not shown", async ({ party }) => {
  let repeatFirstBoard;
  const prepare = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) =>
      socket.connectToServer().onMessage((frame) => {
        const { type, board } = JSON.parse(frame);
        if (type === "ok" && board) repeatFirstBoard ??= () => socket.send(frame);
        socket.send(frame);
      }),
    );
  const { ana, zoe } = await party.pair({ mode: "race", words: ["otter", "mole"] }, { prepare });
  await zoe.send("start");
  await ana.guess("T");
  await zoe.send("skipWord");
  await zoe.send("start");
  await ana.guess("O");
  repeatFirstBoard();
  await zoe.send("chat", { text: "After the old board" });
  await expect(ana.feed).toContainText("After the old board");
  await ana.seesWord("_O__");
});
