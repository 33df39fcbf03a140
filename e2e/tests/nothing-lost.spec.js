import { expect, test } from "../support/test.js";

const chatLines = (player) => player.feed.locator('[data-kind="chat"] p');
const pendingLines = (player) => player.feed.locator('[data-kind="pending"] p');
const heard = (friend) => friend.events.filter(({ kind }) => kind === "chat").map(({ text }) => text);

async function switchToGerman(player) {
  await player.press("Menu");
  await player.dialog.locator('[name="language"]').selectOption("de");
  await player.press("Schließen");
}

test.describe("with no limit on commands", () => {
  test.use({ flags: "--no-rate-limits" });

  test("reactions push no chat out, over a drop, a reload or a restart", async ({ ownParty }) => {
    const proxy = await ownParty.proxy();
    const { ana, zoe } = await ownParty.pair({}, { root: proxy.url });
    await zoe.send("chat", { text: "before" });
    await expect(chatLines(ana)).toHaveCount(1);
    proxy.cut();
    await zoe.send("chat", { text: "meanwhile" });
    for (let n = 0; n < 33; n++) await zoe.send("react", { emoji: "🔥" });
    await zoe.send("chat", { text: "last" });
    proxy.mend();
    const all = ["Zoe before", "Zoe meanwhile", "Zoe last"];
    await expect(chatLines(ana)).toHaveText(all);
    await ownParty.server.restart();
    await ana.page.reload();
    await expect(chatLines(ana)).toHaveText(all);
  });
});

for (const [way, leaveAndReturn] of Object.entries({
  "a reload": ({ page }) => page.reload(),
  Back: async ({ page }) => {
    await page.goBack();
    await expect(page.locator(".room")).toHaveCount(0);
    await page.goForward();
  },
})) {
  test(`lines that are on their way, and one being typed, outlast ${way}`, async ({ party }) => {
    const proxy = await party.proxy();
    const [ana, zoe] = await Promise.all([party.player({ root: proxy.url }), party.room()]);
    await ana.open();
    await ana.join(zoe.code, "Ana");
    proxy.cut();
    for (const text of ["one", "two"]) await ana.say(text);
    await ana.chat.fill("thr");
    await expect(pendingLines(ana)).toHaveText(["one", "two"]);
    await leaveAndReturn(ana);
    proxy.mend();
    await expect.poll(() => heard(zoe)).toEqual(["one", "two"]);
    await expect(ana.chat).toHaveValue("thr");
  });
}

test("a line whose answer was lost is not said again after a reload", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({}, { root: proxy.url });
  proxy.swallowReplies();
  for (const text of ["one", "two"]) await ana.say(text);
  await expect.poll(() => heard(zoe)).toContain("one");
  await ana.page.reload();
  await expect.poll(() => heard(zoe)).toContain("two");
  expect(heard(zoe)).toEqual(["one", "two"]);
});

test("a line that was left long ago comes back into the box, unsent", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({}, { root: proxy.url, prepare: (page) => page.clock.install() });
  proxy.cut();
  await ana.say("brb");
  await ana.page.clock.fastForward("11:00");
  await ana.page.reload();
  proxy.mend();
  await expect(ana.chat).toHaveValue("brb");
  await zoe.send("ping");
  expect(heard(zoe)).toEqual([]);
});

test("the setter's phrase and clue outlast a pause and a change of language", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "setter" });
  await zoe.send("start");
  await zoe.send("skipTurn");
  await ana.page.getByLabel("Your word or phrase").fill("sea otter");
  await ana.page.getByLabel("Clue").fill("holds hands");
  await zoe.send("pause");
  await expect(ana.turn).toContainText(/paused/i);
  await switchToGerman(ana);
  await zoe.send("unpause");
  await ana.page.locator(".setter .primary").click();
  await expect.poll(() => zoe.room.round.mask.join("")).toBe("___ _____");
  await expect(ana.page.locator(".clue")).toContainText("holds hands");
});

test("a change of language keeps the chat's lines and the letters in the tiles", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana } = await party.solo({ words: ["otter"] }, { root: proxy.url });
  await ana.press("Solve", "O", "T");
  proxy.cut();
  await ana.say("one");
  await ana.chat.fill("tw");
  await switchToGerman(ana);
  await expect(pendingLines(ana)).toHaveText(["one"]);
  await expect(ana.page.locator(".chat input")).toHaveValue("tw");
  await ana.key("T").click();
  await ana.seesWord("OTT__");
});
