import { expect, test } from "../support/test.js";

/** Each makes one line in the feed. */
async function makeLines(zoe, count) {
  for (let n = 0; n < count; n++) await zoe.send(zoe.room.locked ? "unlock" : "lock");
}

test.describe("with no limit on commands", () => {
  test.use({ flags: "--no-rate-limits" });

  test("a drop takes no line from the feed, shows unread chat, and marks what the server no longer has", async ({
    ownParty,
  }) => {
    const proxy = await ownParty.proxy();
    const { ana, zoe } = await ownParty.pair({}, { size: "phone", root: proxy.url });
    const lines = ana.feed.locator("li");
    await makeLines(zoe, 44);
    await expect(lines).toHaveCount(46);

    proxy.cut();
    await zoe.send("chat", { text: "still there?" });
    proxy.mend();
    await expect(lines).toHaveCount(47);
    await expect(ana.page.locator(".panel-toggle")).toHaveAttribute("data-unread");

    proxy.cut();
    await makeLines(zoe, 32);
    proxy.mend();
    await expect(lines).toHaveCount(47 + 1 + 30);
    await expect(lines.nth(47)).toHaveText("Some lines were missed here");
  });

  test("a flood of events is drawn in one frame, and pushes no chat out", async ({ ownParty }) => {
    const holdFrames = (page) =>
      page.addInitScript(() => {
        const nextFrame = requestAnimationFrame;
        window.requestAnimationFrame = (draw) => (window.held ? window.held.push(draw) : nextFrame(draw));
      });
    const { ana, zoe } = await ownParty.pair({}, { prepare: holdFrames });
    await zoe.send("chat", { text: "hello" });
    await expect(ana.feed).toContainText("hello");
    const drawn = await ana.feed.textContent();
    await ana.page.evaluate(() => {
      window.held = [];
    });
    await makeLines(zoe, 110);
    await zoe.send("rename", { name: "Zed" });
    await expect(ana.page.locator(".announcer")).toContainText("Zed");
    expect(await ana.feed.textContent()).toBe(drawn);
    expect(await ana.page.evaluate(() => window.held.splice(0).map((draw) => draw()).length)).toBe(1);
    expect(await ana.feed.textContent()).toMatch(/^Zoe hello.*Zed$/);
  });
});

test("chat written offline shows as pending, and arrives whole and in order, past the rate limit", async ({
  party,
}) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({}, { root: proxy.url });
  const texts = Array.from({ length: 13 }, (_, n) => `line${n + 1}`);
  const pending = ana.feed.locator('[data-kind="pending"] p');
  proxy.cut();
  for (const text of texts) await ana.say(text);
  await expect(pending).toHaveText(texts);
  proxy.mend();
  await expect.poll(() => zoe.events.flatMap((event) => event.text ?? [])).toEqual(texts);
  await expect(pending).toHaveCount(0);
  await expect(ana.chat).toHaveValue("");
});

test("lines that are refused come back in order, ahead of what is being typed", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({}, { root: proxy.url });
  proxy.cut();
  for (const text of ["one", "two", "three"]) await ana.say(text);
  await ana.chat.fill("four");
  await zoe.send("configure", { settings: { chat: false } });
  proxy.mend();
  await expect(ana.chat).toHaveValue("one two three four");
});

test("the feed says who was renamed, who is still locked out, who was skipped and who has the crown", async ({
  party,
}) => {
  const { ana, zoe, code } = await party.pair();
  const bo = await party.friend(code, "Bo");
  await bo.send("rename", { name: "Bob" });
  await zoe.send("kick", { player: bo.id });
  await zoe.send("lock");
  await zoe.send("readmit", { player: bo.id });
  await zoe.send("start");
  await zoe.send("skipTurn");
  await zoe.send("leave");
  await expect(ana.feed.locator("li")).toContainText([
    "Bo is now called Bob",
    "Bob may join again once the room is unlocked",
    "Zoe’s turn was skipped",
    "Zoe left",
    "Ana is now the host",
  ]);
});
