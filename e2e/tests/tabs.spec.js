import { Party } from "../support/party.js";
import { SpareTabs } from "../support/tabs.js";
import { expect, test } from "../support/test.js";

test("a tab reaches the next test with no trace of the last, unless it was altered", async ({ browser, server }) => {
  const party = new Party(browser, server, new SpareTabs(server));
  const traces = ({ page }) =>
    page.evaluate(() => ({
      stored: [localStorage.mark, sessionStorage.mark],
      history: history.length,
      downloaded: performance.getEntriesByType("resource").find(({ name }) => /main\.js/.test(name)).transferSize > 0,
    }));
  const first = await party.player();
  await first.open();
  const fresh = await traces(first);
  await first.create("Ana");
  await first.page.evaluate(() => {
    localStorage.mark = sessionStorage.mark = "left";
  });
  await party.close();

  const second = await party.player();
  await second.open();
  expect(second.page === first.page).toBe(true);
  expect(await traces(second)).toEqual(fresh);
  await second.page.route("**/nothing", (route) => route.abort());
  await party.close();
  expect(second.page.isClosed()).toBe(true);
});
