// What browsers do to a page: translate it, install it, and lack the newest features.
import { expect, test } from "../support/test.js";

test("a browser's translator may touch the sentences, but no key, tile, clue or name", async ({ party }) => {
  const { ana } = await party.solo({ words: [{ word: "otter", clue: "It floats" }] });
  await ana.guess("TZ");
  const translatable = (selector) =>
    ana.page.locator(selector).evaluateAll((all) => [...new Set(all.map((element) => element.translate))]);
  for (const selector of [".key", ".tile", ".clue", ".name", ".stage li", ".feed i[data-state]"]) {
    expect(await translatable(selector), selector).toEqual([false]);
  }
  expect(await translatable(".turn h2")).toEqual([true]);
});

test("the manifest is fetched with the cookie of a sign-in proxy", async ({ party }) => {
  const cookies = [];
  const proxy = await party.proxy({
    see: ({ url, headers }) => url.endsWith("manifest") && cookies.push(headers.cookie),
  });
  const ana = await party.player({ root: proxy.url });
  const browser = ana.page.context();
  await browser.addCookies([{ name: "signed", value: "in", url: proxy.url }]);
  await ana.open();
  await (await browser.newCDPSession(ana.page)).send("Page.getAppManifest");
  expect(new Set(cookies)).toEqual(new Set(["signed=in"]));
});

test("a bot's name is in each reader's language, and a person called Bot keeps theirs", async ({ party }) => {
  const prepare = (page) =>
    page.route("**/messages/en.js", async (route) => {
      const body = (await (await route.fetch()).text()).replace('"bot.name":"Bot"', '"bot.name":"Μποτ"');
      await route.fulfill({ contentType: "text/javascript", body });
    });
  const { ana, zoe, code } = await party.pair({}, { prepare });
  await party.friend(code, "Bot");
  await zoe.send("addBot");
  for (const _ of ["as it happens", "from a welcome"]) {
    await expect(ana.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana", "Bot", "Μποτ 2"]);
    await expect(ana.feed).toContainText(/Bot joined.*Μποτ 2 joined/);
    await ana.page.reload();
  }
});
