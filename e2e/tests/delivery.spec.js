import { catalogues } from "../support/catalogues.js";
import { Latency } from "../support/latency.js";
import { expect, test } from "../support/test.js";

const BUDGET_BYTES = 80_000;

/** Leaves a measured size in the report, as well as holding it to the budget. */
function expectWithinBudget(what, bytes) {
  console.log(`${what}: ${bytes} bytes`);
  expect(bytes, what).toBeLessThanOrEqual(BUDGET_BYTES);
}

/**
 * Refuses every script that the page does not name. The first turn must come without them,
 * and the count does not depend on whether a slow machine has begun to fetch ahead.
 */
async function refuseLaterScripts(page, url) {
  const html = await (await fetch(`${url}r/BBBBBBBB`)).text();
  const isLater = ({ pathname }) => /chunks\/|later\.(js|css)$/.test(pathname) && !html.includes(pathname.slice(1));
  await page.route(isLater, (route) => route.abort());
}

test("from an invite link and an empty cache to one's first turn is at most 80 KB, all from one host", async ({
  party,
}) => {
  const proxy = await party.proxy();
  const requested = [];
  const record = async (page) => {
    await refuseLaterScripts(page, party.server.url);
    page.on("request", (request) => requested.push(request.url()));
    page.on("websocket", (socket) => requested.push(socket.url().replace("ws:", "http:")));
  };
  const { ana } = await party.solo({ words: ["otter"] }, { size: "phone", root: proxy.url, prepare: record });
  expectWithinBudget("invite link to first turn", proxy.bytesSent());
  await ana.page.unrouteAll();
  await ana.page.reload();
  await ana.guess("OTER");
  await expect(await ana.fairPlay()).toContainText("Fair play");
  expect(requested.filter((url) => !url.startsWith(proxy.url))).toEqual([]);

  const stored = (key) => ana.page.evaluate((name) => JSON.parse(localStorage[name])[0], `hangmand.${key}`);
  for (const key of [(await stored("seats")).token, await stored("secrets")]) {
    expect(key.length).toBeGreaterThan(21);
    expect([...requested, ana.page.url()].filter((url) => url.includes(key))).toEqual([]);
  }
});

/** The language whose messages take the most bytes over the wire. */
async function heaviestLanguage({ url }) {
  const folder = (await (await fetch(url)).text()).match(/data-messages="([^"]+)"/)[1];
  const weigh = async (code) => {
    const { headers } = await fetch(`${url}${folder}${code}.js`, {
      method: "HEAD",
      headers: { "Accept-Encoding": "gzip" },
    });
    return { code, bytes: Number(headers.get("Content-Length")) };
  };
  const weights = await Promise.all(Object.keys(catalogues).map(weigh));
  return weights.sort((a, b) => b.bytes - a.bytes)[0].code;
}

test("the way to one's first turn at a party is within the budget in the heaviest language too", async ({ party }) => {
  const locale = await heaviestLanguage(party.server);
  // A guest fetches the list of packs as well, to name this one.
  const [proxy, zoe] = await Promise.all([party.proxy(), party.room({ pack: "en-animals" })]);
  const { page } = await party.player({
    size: "phone",
    locale,
    prepare: (it) => refuseLaterScripts(it, party.server.url),
  });
  await page.goto(`${proxy.url}r/${zoe.code}`);
  await page.getByRole("textbox").fill("Ana");
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator(".chips")).toContainText(catalogues[locale]["pack.animals"] ?? "Animals");
  await zoe.send("start");
  await zoe.guess("T");
  await expect(page.locator(".turn")).toHaveAttribute("data-mine");
  expectWithinBudget(`invite link to first turn (${locale})`, proxy.bytesSent());
});

test("an invite shows a German browser the name field in 3 round trips, and the first turn in 6", async ({ party }) => {
  const link = new Latency();
  const [proxy, zoe] = await Promise.all([party.proxy({ hold: link.hold }), party.room({ words: ["otter"] })]);
  const { page } = await party.player({ size: "phone", locale: "de" });
  await zoe.send("start");

  const loading = page.goto(`${proxy.url}r/${zoe.code}`, { waitUntil: "commit" });
  const name = page.getByLabel("Dein Name");
  await Promise.all([loading, link.travelUntil(name)]);
  console.log(`name field: ${link.trips} round trips, ${proxy.paths.length} requests`);
  expect(link.trips).toBeLessThanOrEqual(3);

  // With Zoe gone from her seat, the turn goes to whoever comes next.
  await zoe.send("leave");
  await zoe.send("join", { room: zoe.code, watch: true });
  await name.fill("Ana");
  await name.press("Enter");
  await link.travelUntil(page.locator(".turn[data-mine]"));
  console.log(`first turn: ${link.trips} round trips, ${proxy.paths.length} requests`);
  expect(link.trips).toBeLessThanOrEqual(6);
});

test("a browser that is too old is told so in its language, and the app does not start", async ({ party }) => {
  const prepare = (page) => page.addInitScript(() => delete window.HTMLDialogElement);
  const ana = await party.player({ locale: "de-AT", prepare });
  await ana.open();
  await expect(ana.page.locator("#app")).toHaveText(/^Dieser Browser ist zu alt.*Safari 15\.4/);
  await expect(ana.page.locator("html")).not.toHaveAttribute("data-theme");
});

test("the home page is within the budget in any language, and a second visit fetches no asset", async ({ party }) => {
  const [proxy, locale] = await Promise.all([party.proxy(), heaviestLanguage(party.server)]);
  const ana = await party.player({ root: proxy.url, locale });
  async function visit() {
    await ana.open();
    await expect(ana.page.getByRole("option")).toHaveCount(30);
    return proxy.paths.splice(0).filter((path) => path.startsWith("/assets/"));
  }
  expect(await visit()).not.toEqual([]);
  expectWithinBudget(`home page (${locale})`, proxy.bytesSent());
  expect(await visit()).toEqual([]);
});

test("the app works under a sub-path, and its manifest's icons are there", async ({ party }) => {
  const proxy = await party.proxy({ prefix: "/games/hangman" });
  const ana = await party.player({ root: proxy.url });
  const code = await ana.create("Ana");
  await ana.page.reload();
  await expect(ana.page.getByLabel("Invite link", { exact: true })).toHaveValue(`${proxy.url}r/${code}`);
  await ana.press("Change the game", "Done", "Start the game");
  await ana.guess("E");

  const manifestURL = await ana.page.locator('link[rel="manifest"]').evaluate((link) => link.href);
  const manifest = await (await ana.page.request.get(manifestURL)).json();
  expect(new URL(manifest.start_url, manifestURL).href).toBe(proxy.url);
  for (const { src, type } of manifest.icons) {
    expect((await ana.page.request.get(new URL(src, manifestURL).href)).headers()["content-type"]).toBe(type);
  }
});

test("when an upgrade has taken a module away, a reload is offered and keeps the seat", async ({ party }) => {
  const prepare = (page) => page.route("**/chunks/menu-*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  const { ana } = await party.pair({}, { prepare });
  await ana.press("Menu");
  await Promise.all([ana.page.waitForEvent("load"), ana.press("Reload")]);
  await ana.press("Menu");
  await expect(ana.dialog).toBeVisible();
  await expect(ana.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana"]);
});
