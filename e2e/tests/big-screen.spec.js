import { expect, test } from "../support/test.js";

const TV = { viewport: { width: 1280, height: 720 } };
const LIGHTHOUSE = { word: "lighthouse", category: "Vacation", clue: "It works the night shift by the sea" };

/** What is painted in the middle half of the frame, each way. */
function inTheMiddle() {
  const [x, y] = [innerWidth / 4, innerHeight / 4];
  const isPainted = (element) =>
    getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)" ||
    element.matches("svg, img") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [...document.querySelectorAll(".big-screen *")]
    .filter((element) => {
      const box = element.getBoundingClientRect();
      return box.right > x && box.left < 3 * x && box.bottom > y && box.top < 3 * y && isPainted(element);
    })
    .map((element) => `${element.tagName}.${element.getAttribute("class")}`);
}

test("the overlay leaves the middle free and shows the way in, from the lobby to the podium", async ({ party }) => {
  const hideCode = (page) =>
    page.addInitScript(() => {
      localStorage["hangmand.showCode"] = "false";
    });
  const [overlay, zoe] = await Promise.all([
    party.player({ ...TV, prepare: hideCode }),
    party.room({ words: [LIGHTHOUSE], buzz: true, audience: true, rounds: 1 }),
  ]);
  const ben = await party.friend(zoe.code, "Ben");
  async function check(shown) {
    await expect(overlay.page.locator(shown)).toBeInViewport({ ratio: 1 });
    expect(await overlay.page.evaluate(inTheMiddle), shown).toEqual([]);
    for (const way of [".code", ".qr", ".qr + p"])
      await expect(overlay.page.locator(`.invitation ${way}`)).toBeInViewport({ ratio: 1 });
  }
  await overlay.open(`r/${zoe.code}?overlay`);
  await check(".waiting-room");
  await zoe.send("start");
  await check(".clue");
  await zoe.send("solve", { word: "lighthouse" });
  await check(".last-call");
  await ben.send("solve", { word: "strawberry" });
  await check(".podium");

  await overlay.open(`r/${zoe.code}?screen`);
  await expect(overlay.headline).toBeVisible();
  expect(await overlay.page.evaluate(inTheMiddle)).not.toEqual([]);
});

test("the figure has a third of the big screen's height, and the word nearly all of its width", async ({ party }) => {
  const [tv, zoe] = await Promise.all([party.player(TV), party.room({ words: [LIGHTHOUSE] })]);
  await zoe.send("start");
  await tv.open(`r/${zoe.code}?screen`);
  await tv.seesWord("__________");
  expect((await tv.page.locator(".stage .figure").boundingBox()).height).toBeGreaterThan(720 / 3);
  await expect
    .poll(async () => (await tv.page.locator(".word .tile").first().boundingBox()).width)
    .toBeGreaterThan(100);
});

for (const count of [5, 10, 24]) {
  test(`with ${count} players, wrong answers, a writer and a rematch push nobody off the screen`, async ({ party }) => {
    const [tv, zoe] = await Promise.all([party.player(TV), party.room({ words: [LIGHTHOUSE], buzz: true, rounds: 1 })]);
    const friends = [];
    for (let n = 2; n <= count; n++) friends.push(await party.friend(zoe.code, `Player ${n}`));
    const hidden = () => tv.page.locator(".scores").evaluate((box) => box.scrollHeight - box.clientHeight);
    await tv.open(`r/${zoe.code}?screen`);
    await zoe.send("writeWord", { word: "otter", clue: "It holds hands in its sleep" });
    await zoe.send("start");
    await Promise.all(friends.slice(2).map((friend) => friend.send("solve", { word: "otter" })));
    await friends[0].send("solve", { word: "llama" });
    await friends[1].send("solve", { word: "pizza" });
    await expect(tv.page.locator(".wrong-answers li")).toHaveCount(2);
    await expect(tv.page.locator(".writer")).toBeInViewport({ ratio: 1 });
    await expect.poll(hidden).toBe(0);

    await zoe.send("start");
    await zoe.send("solve", { word: "lighthouse" });
    await zoe.send("skipTurn");
    await friends[0].send("askRematch");
    for (const part of [".rematch", ".wins"]) await expect(tv.page.locator(part)).toBeInViewport({ ratio: 1 });
    await expect.poll(hidden).toBe(0);
  });
}

test("in Together the word fills the screen beside a class of 30, and nothing covers a long clue", async ({
  party,
}) => {
  const clue = "The word that you use when you want to give somebody the reason for something that has happened";
  const lesson = { mode: "vote", teacher: true, blind: true, holdVote: true, words: [{ word: "because", clue }] };
  const [tv, zoe] = await Promise.all([party.player(TV), party.room(lesson)]);
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, n) => party.friend(zoe.code, `Pupil ${n}`)));
  await zoe.send("start");
  for (const letter of "EZX") {
    await Promise.all(pupils.slice(0, 3).map((pupil, n) => pupil.send("vote", { letter: n ? letter : "Q" })));
    await zoe.send("skipTurn");
  }
  await tv.open(`r/${zoe.code}?screen`);
  await tv.seesWord("_E____E");
  function measure() {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const [tiles, caption] = [boxes(".word .tile"), document.querySelector(".clue")];
    const parts = [".word .tile", ".clue", ".turn", ".tally > *", ".vote-chart li", ".ticker li", ".strip li"];
    const collide = (a, b) => boxes(a).some((one) => boxes(b).some((other) => overlap(one, other)));
    return {
      fills: tiles.at(-1).right - tiles[0].left > 0.85 * innerWidth,
      isClueCut: caption.scrollHeight > caption.clientHeight + 1,
      collisions: parts.flatMap((a, i) => parts.slice(0, i).flatMap((b) => (collide(a, b) ? `${a} and ${b}` : []))),
    };
  }
  for (const viewport of [TV.viewport, { width: 1920, height: 1080 }]) {
    await tv.page.setViewportSize(viewport);
    await expect.poll(() => tv.page.evaluate(measure)).toEqual({ fills: true, isClueCut: false, collisions: [] });
    await expect(tv.page.locator(".strip li").last()).toBeInViewport({ ratio: 1 });
  }
});
