import { CLIPBOARD, copied, keysFor, play, todayButton, withStored, wordOf } from "../support/daily.js";
import { expect, test } from "../support/test.js";

const [THURSDAY, FRIDAY, SATURDAY] = ["2027-03-25", "2027-03-26", "2027-03-27"];

const figures = (player) => player.page.locator(".figures li");
const chart = (player) => player.page.locator(".miss-chart").getByRole("img");

test("today's word takes one tap, keeps its board, has a number and a par, and shares no letter", async ({
  datedParty: party,
}) => {
  // As the first release stored them.
  const daily = ["25", "24", "22"].map((day) => ({
    date: `2027-03-${day}`,
    language: "en",
    room: "BBBBBBBB",
    won: true,
    squares: "🟩⬛⭐",
  }));
  const ana = await party.player({ size: "small", prepare: withStored({ daily }), ...CLIPBOARD });
  const word = await wordOf(party, FRIDAY);
  const [miss, ...letters] = keysFor(word, 1);
  await ana.open();
  await expect(todayButton(ana)).toContainText("#450 Can you find it? · 🔥 2 days in a row");
  await ana.doubleTap(todayButton(ana));
  await ana.guess([letters[0], miss]);
  await ana.press("Back to the start");
  await todayButton(ana).click();
  await expect(ana.key(miss)).toHaveAttribute("data-state", "miss");
  await ana.guess(letters.slice(1));
  await expect(ana.page.getByRole("heading", { name: "You got it!" })).toBeFocused();
  await expect(figures(ana)).toHaveText(["3 in a row", "3 best streak", "4 found of 4"]);
  await expect(chart(ana).nth(1)).toHaveAccessibleName("Found with 1 miss: 4");

  const zoe = await party.room({ daily: FRIDAY });
  await zoe.send("start");
  const { par } = zoe.room.round;
  await expect(ana.page.locator(".par")).toContainText(`Par is ${par}`);
  const squares = `🟩⬛${"🟩".repeat(letters.length - 1)}⭐`;
  expect(await copied(ana)).toBe(`Hangman #450 · par ${par}\n${squares}\n${party.server.url}`);

  // An old link to a friend's daily room still opens. Losing there changes neither the day's result nor its room.
  const code = await ana.roomCode();
  await ana.join(zoe.code, "Ana");
  await play(ana, word, 6);
  await expect(figures(ana).first()).toHaveText("3 in a row");
  await ana.press("Back to the start");
  await expect(ana.page.locator(".rooms a")).toHaveAttribute("href", new RegExp(zoe.code));
  await todayButton(ana).click();
  expect(await ana.roomCode()).toBe(code);
  await ana.press("Practice");
  await expect(ana.page.locator("h1")).toHaveText("Practice 0 in a row · best 0");
});

test("an earlier day is played outside the streak and the chart", async ({ datedParty: party }) => {
  const ana = await party.player();
  await ana.open();
  await todayButton(ana).click();
  await play(ana, await wordOf(party, FRIDAY), 0);
  await ana.press("Earlier days", "Play: Mar 25, 2027");
  await expect(ana.page.locator("h1")).toHaveText("Word of Mar 25, 2027 #449");
  await play(ana, await wordOf(party, THURSDAY), 2);
  await expect(figures(ana)).toHaveText(["1 in a row", "1 best streak", "1 found of 1"]);
  await expect(chart(ana).nth(2)).toHaveAccessibleName("Found with 2 misses: 0");
  await ana.press("Earlier days");
  await expect(ana.dialog.getByRole("listitem").nth(1).getByRole("img")).toHaveAccessibleName("Found with 2 misses");
});

test("after midnight yesterday's word is no longer today's, and one that is half played stays on the home page", async ({
  datedParty: party,
}) => {
  const [ana, ben] = [await party.player(), await party.player()];
  const word = await wordOf(party, FRIDAY);
  for (const player of [ana, ben]) {
    await player.open();
    await todayButton(player).click();
  }
  await play(ana, word, 0);
  const [first, ...rest] = keysFor(word);
  await ben.guess(first);
  await ben.press("Back to the start");
  await expect(todayButton(ben)).toContainText("#450");

  await party.moveTo(`${SATURDAY}T00:01:00Z`);
  await expect(ana.page.locator("h1")).toHaveText("Word of Mar 26, 2027 #450");
  await expect(ana.button("Play today’s word")).toBeVisible();
  await ana.page.reload();
  await expect(ana.page.locator("h1")).toHaveText("Word of Mar 26, 2027 #450");
  await ana.press("Play today’s word");
  await expect(ana.page.locator("h1")).toHaveText("Today’s word #451 · Mar 27, 2027");

  await expect(todayButton(ben)).toContainText("#451");
  await ben.page.getByRole("link", { name: "Word of Mar 26, 2027 Not finished yet" }).click();
  await ben.guess(rest);
  await expect(figures(ben).first()).toHaveText("1 in a row");
});

test("being removed from a friend's room does not block my own word", async ({ datedParty: party }) => {
  const [zoe, ana] = [await party.room({ daily: FRIDAY }), await party.player()];
  await zoe.send("start");
  await ana.join(zoe.code, "Ana");
  await ana.guess("E");
  await ana.press("Back to the start");
  await zoe.send("kick", { player: zoe.idOf("Ana") });
  await todayButton(ana).click();
  await expect(ana.turn).toHaveText("Pick a letter");
  expect(await ana.roomCode()).not.toBe(zoe.code);
});

test("today's word is in the visitor's language, and is dealt again if its room has gone", async ({
  datedParty: party,
}) => {
  const seats = [{ room: "BBBBBBBB", token: "t".repeat(32), usedAt: Date.parse(`${FRIDAY}T12:00Z`) }];
  const prepare = withStored({ daily: [{ date: FRIDAY, language: "es", room: "BBBBBBBB" }], seats });
  const ana = await party.player({ locale: "es-MX", prepare });
  await ana.open();
  await ana.page.getByRole("button", { name: "Palabra del día" }).click();
  await expect(ana.key("Ñ")).toBeEnabled();
  await expect(ana.page.locator(".foreign")).toBeHidden();
});

test("leaving today's word deals no fresh board", async ({ party }) => {
  const ana = await party.player();
  await ana.open();
  await todayButton(ana).click();
  await ana.guess("Q");
  await ana.press("Menu", "Leave", "Give up my seat");
  await todayButton(ana).click();
  await expect(ana.key("Q")).toHaveAttribute("data-state", /hit|miss/);
});
