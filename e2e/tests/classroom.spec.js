import { expect, test } from "../support/test.js";

const CLASS = { mode: "vote", teacher: true, words: ["otter"] };

async function seatPupils(party, code, length) {
  const pupils = [];
  while (pupils.length < length) pupils.push(await party.friend(code, `Pupil ${pupils.length + 1}`));
  return pupils;
}

test("a projector shows a full room at once, then the vote as it grows", async ({ party }) => {
  const [tv, zoe] = await Promise.all([party.player({ viewport: { width: 1280, height: 720 } }), party.room(CLASS)]);
  const pupils = await seatPupils(party, zoe.code, 49);
  await tv.open(`r/${zoe.code}?screen`);
  await expect(tv.page.getByText("50 players")).toBeInViewport();
  for (const end of ["Zoe", "Pupil 49"]) {
    await expect(tv.page.locator(".crowd").getByText(end)).toBeInViewport({ ratio: 1 });
  }
  await zoe.send("start");
  for (const [i, letter] of [..."ESTTSAT"].entries()) await pupils[i].send("vote", { letter });
  await expect(tv.page.locator(".vote-chart li")).toHaveText(["3 T", "2 S", "1 E", "1 A"]);
  await expect(tv.page.getByText("Votes: 7 of 49")).toBeVisible();
  await zoe.send("skipTurn");
  await tv.seesWord("_TT__");
  await expect(tv.page.locator(".vote-chart li")).toHaveCount(0);
});

test("a pupil on a small phone sees their own score, and is offered no change of name", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player({ size: "small" }), party.room(CLASS)]);
  const pupils = await seatPupils(party, zoe.code, 12);
  await ana.open(`r/${zoe.code}`);
  const lines = await ana.page.getByText("13 players").evaluate((count) => {
    const range = new Range();
    range.selectNodeContents(count);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await zoe.send("start");
  await ana.join(zoe.code, "Ana");
  const strip = ana.page.locator(".strip .player");
  await expect(strip.last()).toContainText("Ana");
  await expect(strip.last()).toBeInViewport();
  for (const pupil of pupils) await pupil.send("vote", { letter: "T" });
  await ana.guess("T"); // every score widens
  await expect(strip.last().locator(".score")).toHaveText("20");
  await expect(strip.last().locator(".score")).toBeInViewport({ ratio: 1 });
  await expect(strip.first().locator(".score")).toBeEmpty();
  await ana.choosePlayer("Ana");
  await expect(ana.button("Rename")).toHaveCount(0);
});

test("a class that is paused for its teacher is told so", async ({ party }) => {
  // The real absence is noticed only after ten seconds of grace, so the pause is made to carry it.
  const teacherAway = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      socket.connectToServer().onMessage((frame) => {
        const message = JSON.parse(frame);
        if (message.event?.kind === "paused") {
          message.patch.players = zoe.room.players.map((player) => ({ ...player, connected: player.id !== zoe.id }));
        }
        socket.send(JSON.stringify(message));
      });
    });
  const { ana, zoe } = await party.pair(CLASS, { prepare: teacherAway });
  await zoe.send("start");
  await zoe.send("pause");
  await expect(ana.turn).toHaveText("Paused until Zoe is back");
});
