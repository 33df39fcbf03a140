import { CLIPBOARD, copied, play, socketMember, todayButton, wordOf } from "../support/daily.js";
import { expect, test } from "../support/test.js";

const FRIDAY = "2027-03-26";

const newGroup = (party, title = "Family", settings = {}) => party.room({ group: true, title, ...settings });

async function joinGroup(player, code, name) {
  await player.open(`r/${code}`);
  await player.button("Join the group").waitFor();
  await player.page.getByLabel("Your name").fill(name);
  await player.press("Join the group");
  await expect(player.page.getByRole("heading", { name: "This week" })).toBeVisible();
}

async function playFromGroup(player, word, misses) {
  await player.press("Play today’s word");
  await play(player, word, misses);
  await player.press("Compare in Family");
}

/** Each row as "Ana ····46· 10". */
const seesWeek = (player, rows) =>
  expect
    .poll(() =>
      player.page.locator(".week tbody tr").evaluateAll((lines) =>
        lines.map((line) => {
          const [name, ...days] = [...line.cells].map((cell) => cell.textContent || "·");
          return `${name} ${days.slice(0, 7).join("")} ${days[7]}`;
        }),
      ),
    )
    .toEqual(rows);

const sees = (player, text) => expect(player.page.locator(".group").getByText(text)).toBeVisible();

test("sharing today's word makes a group, whose link shows nothing of the day until one has played", async ({
  datedParty: party,
}) => {
  const [ana, ben] = [await party.player({ size: "small", ...CLIPBOARD }), await party.player({ size: "phone" })];
  const word = await wordOf(party, FRIDAY);
  await ana.open();
  await todayButton(ana).click();
  await play(ana, word, 2);
  await ana.press("Share, and compare");
  await ana.dialog.getByLabel("The group’s name").fill("<b>Family</b>");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await ana.press("Get the link");
  await sees(ana, "Only you so far");
  await expect(ana.page.locator(".my-day b")).toHaveText("Found with 2 misses");
  const code = await ana.roomCode();

  await joinGroup(ben, code, "Ben");
  await sees(ben, "Already played: Ana");
  await expect(ben.page.locator(".squares")).toHaveCount(0);
  await seesWeek(ben, ["Ana ······· 0", "Ben ······· 0"]);
  await sees(ana, "Yet to play: Ben");
  expect(await copied(ana)).toBe(
    `<b>Family</b> · Hangman #450\nThis week\n1. Ana 4\nYet to play: Ben\n${party.server.url}r/${code}`,
  );

  await ben.press("Play today’s word");
  await play(ben, word, 0);
  await sees(ana, "Everyone has played.");
  await expect(ana.page.locator(".day-results .member")).toHaveText(["Ben", "Ana"]);
  await ana.press("Back to the start");
  await expect(ana.page.locator("section", { hasText: "Your groups" }).getByRole("link")).toHaveText(
    "<b>Family</b> as Ana",
  );
  await expect(ana.page.getByText("Your rooms")).toBeHidden();
});

test("a group plays over a weekend on which the clocks change, in two time zones, and past a wiped browser", async ({
  datedParty: party,
}) => {
  const { code } = await newGroup(party);
  const ana = await party.player({ size: "phone", timezoneId: "Europe/London" });
  const ben = await party.player({ size: "small", timezoneId: "Pacific/Auckland" }); // 13 hours ahead: it is Saturday
  const words = [];
  for (const date of [FRIDAY, "2027-03-27"]) words.push(await wordOf(party, date));
  await joinGroup(ana, code, "Ana");
  await joinGroup(ben, code, "Ben");
  await playFromGroup(ana, words[0], 1);
  await playFromGroup(ben, words[1], 3);
  await seesWeek(ben, ["Ana ····5·· 5", "Ben ·····3· 3", "Zoe ······· 0"]);
  await seesWeek(ana, ["Ana ····5·· 5", "Zoe ······· 0", "Ben ······· 0"]);

  await party.moveTo("2027-03-27T09:00:00Z"); // Ana's page was left open overnight
  await sees(ana, "Already played: Ben");
  await playFromGroup(ana, words[1], 6);
  await seesWeek(ana, ["Ana ····50· 5", "Ben ·····3· 3", "Zoe ······· 0"]);

  await party.moveTo("2027-03-28T22:30:00Z"); // London's Sunday of 23 hours has half of one left
  await playFromGroup(ana, await wordOf(party, "2027-03-28"), 4);
  await seesWeek(ana, ["Ana ····502 7", "Ben ·····3· 3", "Zoe ······· 0"]);
  await expect(ana.page.getByText("Last week")).toBeHidden();

  await party.moveTo("2027-03-28T23:10:00Z");
  await sees(ana, "Last week: Ana");
  await playFromGroup(ana, await wordOf(party, "2027-03-29"), 0);
  await seesWeek(ana, ["Ana 6······ 6", "Zoe ······· 0", "Ben ······· 0"]);

  // Safari's wipe spares only the cookie.
  await ana.open("healthz");
  await ana.page.evaluate(() => localStorage.clear());
  await ana.open(`r/${code}`);
  await expect(ana.page.locator(".my-day b")).toHaveText("Found with 0 misses");
  await ana.press("Back to the start");
  await todayButton(ana).click();
  await expect(ana.page.getByRole("heading", { name: "You got it!" })).toBeVisible();
});

test("my first result of a day reaches all my groups, also one that I join later", async ({ datedParty: party }) => {
  const [family, work, late] = [await newGroup(party), await newGroup(party, "Work"), await newGroup(party, "Choir")];
  const ana = await party.player(CLIPBOARD);
  await joinGroup(ana, family.code, "Ana");
  await joinGroup(ana, work.code, "Ana");
  await ana.open();
  await todayButton(ana).click();
  await play(ana, await wordOf(party, FRIDAY), 6);
  for (const { events } of [family, work])
    await expect.poll(() => events.at(-1)).toMatchObject({ kind: "dayShared", name: "Ana" });
  expect(await copied(ana)).not.toContain("/r/"); // which of the two it is for, nobody knows

  await ana.open();
  await ana.page.getByLabel("Words in").selectOption("nl");
  await todayButton(ana).click();
  await ana.playOut();
  await joinGroup(ana, late.code, "Ana");
  await expect(ana.page.locator(".my-day .squares")).toHaveText("⬛".repeat(6));
});

test("yesterday's result reaches a group from a browser that has no note of it", async ({ datedParty: party }) => {
  const { code } = await newGroup(party);
  const ana = await party.player();
  await joinGroup(ana, code, "Ana");
  await ana.open("healthz");
  await ana.page.evaluate(() => localStorage.clear());
  await ana.open();
  await todayButton(ana).click();
  await play(ana, await wordOf(party, FRIDAY), 1);
  await ana.open("healthz");
  await ana.page.evaluate(() => localStorage.clear());

  await party.moveTo("2027-03-27T09:00:00Z");
  await ana.open(`r/${code}`);
  await seesWeek(ana, ["Ana ····5·· 5", "Zoe ······· 0"]);
});

test("a podium's room is kept as a group, whose next live match starts afresh and adds to its wins", async ({
  party,
}) => {
  const { ana, zoe, code } = await party.hostedByAna({ words: ["ox", "ax"], rounds: 1 }, { size: "small" });
  await ana.press("Start the game");
  await ana.seesWord("__");
  await zoe.send("solve", { word: "ox" });
  await ana.press("Keep this group");
  await ana.dialog.getByLabel("The group’s name").fill("Thursdays");
  await ana.press("Get the link");
  await expect(ana.dialog.getByLabel("Invite link")).toHaveValue(`${party.server.url}r/${code}`);
  await ana.open(`r/${code}`);
  await sees(ana, "Match wins: Zoe 1");
  await sees(ana, "Playing live now: Zoe");
  await zoe.send("rest");

  await ana.press("Play live");
  await expect(ana.page.locator(".lobby")).toBeVisible();
  await zoe.send("playLive");
  await ana.choosePlayer("Zoe");
  await ana.press("Remove from the room");
  await ana.agree("Cancel");
  await ana.press("Close");
  await ana.press("Start the game");
  await ana.seesWord("__");
  await ana.page.reload(); // a match that is under way takes us straight back
  await ana.press("Back to the group");
  await ana.agree("Cancel");
  await ana.solve("ax");
  await expect(ana.button("Rematch")).toBeVisible();
  await expect(ana.button("Keep this group")).toBeHidden();
  await ana.press("Back to the group");
  await sees(ana, "Match wins: Zoe 1 · Ana 1");
});

test("the owner renames, removes and deletes, anyone leaves, and each loss is asked about first", async ({ party }) => {
  const zoe = await newGroup(party);
  const [ana, ben] = await Promise.all([party.player(), party.player()]);
  await joinGroup(ana, zoe.code, "Ana");
  await joinGroup(ben, zoe.code, "Ben");
  await ben.press("Menu");
  await expect(ben.dialog.getByRole("button", { name: /Rename|Delete/ })).toHaveCount(0);
  await ben.press("Leave the group");
  await ben.agree("Leave the group");
  await expect(todayButton(ben)).toBeVisible();
  await expect(ben.page.getByText("Your groups")).toBeHidden();
  await joinGroup(ben, zoe.code, "Ben");

  await zoe.send("leave");
  await expect(ana.page.locator("h1")).toHaveText("Family 2 members");
  await ana.press("Menu", "Rename the group");
  await ana.dialog.getByLabel("The group’s name").fill("Cousins");
  await ana.press("Save");
  await expect(ben.page.locator("h1")).toHaveText("Cousins 2 members");
  await ana.press("Menu", "Members", "Remove: Ben");
  await ana.agree("Remove");
  await expect(ana.button("Readmit: Ben")).toBeVisible();
  await ben.press("Back to the start");
  await expect(ben.page.getByText("Your groups")).toBeHidden();
  await todayButton(ben).click();
  await expect(ben.turn).toHaveText("Pick a letter");

  await ana.press("Close", "Menu", "Delete the group");
  await ana.agree("Delete the group");
  await expect(todayButton(ana)).toBeVisible();
  await expect(party.friend(zoe.code, "Cy")).rejects.toThrow("room_not_found");
});

test("the 51st visitor is told that the group is full, and still plays today's word", async ({ datedParty: party }) => {
  const zoe = await newGroup(party);
  for (let n = 2; n <= 50; n++) await socketMember(party, zoe.code, `Friend ${n}`);
  const ana = await party.player({ size: "small" });
  await ana.open(`r/${zoe.code}`);
  await expect(ana.page.getByText("This group is full.")).toBeVisible();
  await expect(ana.page.getByLabel("Your name")).toHaveCount(0);
  await ana.press("Just play today’s word");
  await expect(ana.turn).toHaveText("Pick a letter");
});
