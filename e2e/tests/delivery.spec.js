import { expect, test } from "../support/test.js";

const BUDGET_BYTES = 60_000;

/** Leaves a measured size in the report, as well as holding it to the budget. */
function expectWithinBudget(what, bytes) {
  console.log(`${what}: ${bytes} bytes`);
  expect(bytes, what).toBeLessThanOrEqual(BUDGET_BYTES);
}

test("from an invite link and an empty cache to one's first turn is at most 60 KB, all from one host", async ({
  party,
}) => {
  const proxy = await party.proxy();
  const requested = [];
  const record = (page) => {
    page.on("request", (request) => requested.push(request.url()));
    page.on("websocket", (socket) => requested.push(socket.url().replace("ws:", "http:")));
  };
  const { ana } = await party.solo({ words: ["otter"] }, { size: "phone", root: proxy.url, prepare: record });
  expectWithinBudget("invite link to first turn", proxy.bytesSent());
  await ana.guess("OTER");
  await expect(ana.page.locator(".fair-play")).toContainText("Fair play");
  expect(requested.filter((url) => !url.startsWith(proxy.url))).toEqual([]);

  const { token } = await ana.page.evaluate(() => history.state.seat);
  expect([...requested, ana.page.url()].filter((url) => url.includes(token))).toEqual([]);
});

for (const locale of ["es", "fr", "de"]) {
  test(`the way to one's first turn is within the budget in ${locale} too`, async ({ party }) => {
    const [proxy, zoe] = await Promise.all([party.proxy(), party.room({ words: ["otter"] })]);
    const { page } = await party.player({ size: "phone", locale });
    await page.goto(`${proxy.url}r/${zoe.code}`);
    await page.getByRole("textbox").fill("Ana");
    await page.getByRole("textbox").press("Enter");
    await expect(page.locator(".room")).toBeVisible();
    await zoe.send("start");
    await zoe.guess("T");
    await expect(page.locator(".turn")).toHaveAttribute("data-mine");
    expectWithinBudget(`invite link to first turn (${locale})`, proxy.bytesSent());
  });
}

test("the home page is within the budget too, and a second visit fetches no asset", async ({ party }) => {
  const proxy = await party.proxy();
  const ana = await party.player({ root: proxy.url });
  async function visit() {
    await ana.open();
    await expect(ana.page.getByRole("option")).toHaveCount(12);
    return proxy.paths.splice(0).filter((path) => path.startsWith("/assets/"));
  }
  expect(await visit()).not.toEqual([]);
  expectWithinBudget("home page", proxy.bytesSent());
  expect(await visit()).toEqual([]);
});

test("the app works under a sub-path, and its manifest's icons are there", async ({ party }) => {
  const proxy = await party.proxy({ prefix: "/games/hangman" });
  const ana = await party.player({ root: proxy.url });
  const code = await ana.create("Ana");
  await ana.page.reload();
  await expect(ana.page.getByLabel("Invite link", { exact: true })).toHaveValue(`${proxy.url}r/${code}`);
  await ana.press("Settings", "Save", "Start the game");
  await ana.guess("E");

  const manifestURL = await ana.page.locator('link[rel="manifest"]').evaluate((link) => link.href);
  const manifest = await (await ana.page.request.get(manifestURL)).json();
  expect(new URL(manifest.start_url, manifestURL).href).toBe(proxy.url);
  for (const { src, type } of manifest.icons) {
    expect((await ana.page.request.get(new URL(src, manifestURL).href)).headers()["content-type"]).toBe(type);
  }
});

test("when an upgrade has taken a module away, a reload is offered and keeps the seat", async ({ party }) => {
  const { ana } = await party.pair();
  await ana.page.route("**/dialogs/menu.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await ana.press("Menu");
  await Promise.all([ana.page.waitForEvent("load"), ana.press("Reload")]);
  await ana.press("Menu");
  await expect(ana.dialog).toBeVisible();
  await expect(ana.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana"]);
});
