// What is wrong is said at once, in the right place, and to whoever can act on it.
import { expect, test } from "../support/test.js";

test("behind a firewall that drops sockets, a player hears so within 5 s, and nothing of nginx", async ({ party }) => {
  const [proxy, zoe] = await Promise.all([party.proxy({ upgrades: "dropped" }), party.room()]);
  const ana = await party.player({ root: proxy.url, prepare: (page) => page.clock.install() });
  await ana.page.clock.pauseAt(Date.now() + 600_000);
  await ana.open(`r/${zoe.code}`);
  await ana.page.getByLabel("Your name").waitFor();
  await ana.page.clock.runFor(4000);
  await expect(ana.connection.getByText(/This network seems to block the game. Try mobile data/)).toBeVisible();
  await expect(ana.connection.getByText(/nginx/)).toBeHidden();
  await ana.page.clock.resume();
  await ana.connection.getByText("For whoever runs the server").click();
  await expect(ana.connection.getByText(/nginx/)).toBeVisible();
});

test("in an outage of the store, a player who makes no move is told, and sees no clock", async ({ party }) => {
  let socket;
  let asked;
  const prepare = (page) =>
    page.routeWebSocket(/\/ws\b/, (route) => {
      const server = route.connectToServer();
      socket = route;
      route.onMessage((frame) => {
        asked ||= JSON.parse(frame).outages;
        server.send(frame);
      });
    });
  const { ana, zoe } = await party.pair({ words: ["otter"], turnSeconds: 300 }, { prepare });
  await zoe.send("start");
  const clock = ana.page.locator(".turn .clock");
  await expect(clock).toBeVisible();
  expect(asked).toBe(true);

  socket.send(JSON.stringify({ type: "outage", on: true }));
  await expect(ana.connection).toHaveText(/^Waiting for the server….*Play goes on when it can\.$/);
  await expect(clock).toBeHidden();
  socket.send(JSON.stringify({ type: "outage", on: false }));
  await expect(ana.connection).toHaveText("");
  await expect(clock).toBeVisible();
});

test("those in a room that is deleted are told so", async ({ party }) => {
  const { ana, zoe } = await party.pair();
  await zoe.send("deleteRoom");
  await expect(ana.page.locator(".notice p")).toHaveText("The room has been deleted.");
});

test("a wrong code is marked at the code, and a taken name at the name", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player(), party.room()]);
  await ana.open();
  const [name, code] = [ana.page.getByLabel("Your name"), ana.page.locator(".code-input")];
  await name.fill("Zoe");
  await code.fill("BBBBBBBB");
  await code.press("Enter");
  await expect(code).toHaveAccessibleDescription("No room has that code. Check it, or ask for a new link.");
  await expect(code).toHaveAttribute("aria-invalid", "true");
  await expect(name).toHaveAccessibleDescription("");

  await code.fill(zoe.code);
  await code.press("Enter");
  await expect(name).toHaveAccessibleDescription(/Someone here has that name/);
  await expect(name).toBeFocused();
  await expect(code).toHaveAccessibleDescription("");
});

test("a home page that was opened while the server was down says so, and fills once it is back", async ({ party }) => {
  const ana = await party.player({ prepare: (page) => page.route("**/api/**", (route) => route.abort()) });
  await ana.open();
  const trouble = ana.page.getByText("The server cannot be reached.");
  await expect(trouble).toBeVisible();
  await ana.page.unroute("**/api/**");
  await expect(ana.page.getByRole("option")).toHaveCount(30);
  await expect(trouble).toBeHidden();
});

test("two overlays get back into a locked room after their program restarts", async ({ party }) => {
  const [obs, zoe] = await Promise.all([party.player({ prepare() {} }), party.room()]);
  async function openOverlays() {
    const pages = [];
    for (const _ of ["one scene", "another"]) {
      pages.push(await obs.page.context().newPage());
      await pages.at(-1).goto(`${obs.root}r/${zoe.code}?overlay`);
      await expect(pages.at(-1).locator(".big-screen")).toContainText("Zoe");
    }
    return pages;
  }
  const before = await openOverlays();
  await zoe.send("lock");
  for (const page of before) await page.close();
  const after = await openOverlays();
  await zoe.send("addBot");
  for (const page of after) await expect(page.locator(".big-screen")).toContainText("Bot");
});

test("an overlay that is refused shows nothing on the stream, and comes in once it may", async ({ party }) => {
  const [obs, zoe] = await Promise.all([party.player({ prepare: (page) => page.clock.install() }), party.room()]);
  await zoe.send("lock");
  await obs.open(`r/${zoe.code}?overlay`);
  await expect(obs.page).toHaveTitle(/You are not in the room/);
  await expect(obs.page.locator("body")).toHaveText("", { useInnerText: true });
  for (const layer of ["html", "body"]) {
    await expect(obs.page.locator(layer)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
  await zoe.send("unlock");
  await obs.page.clock.runFor(5000);
  await expect(obs.page.locator(".big-screen")).toContainText("Zoe");
});
