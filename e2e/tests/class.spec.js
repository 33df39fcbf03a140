// A class as its teacher sees it.
import { readFile } from "node:fs/promises";
import { School } from "../support/school.js";
import { expect, test } from "../support/test.js";
import { readSheet } from "../support/workbook.js";

const markRows = (teacher) => teacher.page.locator(".mark-book tbody tr");
const question = (teacher) => teacher.page.getByRole("alertdialog");
const cells = (table, name) => table.getByRole("row", { name }).locator("> *");
const manyWords = (length) =>
  Array.from({ length }, (_, i) => `word${"abcdefghijk"[i % 11]}${"abcdefghijk"[Math.floor(i / 11)]}`);

test("a teacher makes a class, pastes its names, and sees, resets and prints their pictures", async ({ party }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.print = () => document.documentElement.toggleAttribute("data-printed");
    });
  const [teacher, tablet] = await Promise.all([party.player({ prepare }), party.player({ size: "phone" })]);
  await teacher.open();
  await teacher.press("Classroom");
  await teacher.page.getByLabel("The class’s name").fill("4B");
  await teacher.press("Make the class");
  const code = await teacher.roomCode();
  const names = teacher.page.getByLabel("First names");
  await names.fill("Amie\nDick\namie");
  await teacher.press("Add pupils");
  await expect(teacher.page.getByText("There would be two pupils called amie.")).toBeVisible();
  await names.fill("1. Dick\n2. Amie\n\n3. Arnie\tB ");
  await teacher.press("Add pupils");
  await expect(markRows(teacher)).toHaveText(["Amie", "Arnie B", "Dick"]);
  await expect(teacher.page.getByLabel("Pupils cannot add their own names")).toBeChecked();

  const shown = teacher.dialog.locator(".picture-pair small");
  await teacher.press("Dick");
  await expect(shown).toHaveCount(2);
  const old = await shown.allTextContents();
  await tablet.open(`r/${code}`);
  await tablet.press("Dick", ...old);
  await expect(tablet.page.locator("h1")).toHaveText("Hello, Dick!");
  await teacher.press("Give new pictures");
  await teacher.agree("Give new pictures");
  await expect(shown).not.toHaveText(old);
  await tablet.press("Dick", ...old);
  await expect(tablet.page.getByRole("alert")).toContainText("not the right pictures");
  const drawn = await shown.allTextContents();
  await tablet.press(...drawn);
  await expect(tablet.page.locator("h1")).toHaveText("Hello, Dick!");

  await teacher.press("Remove from the class");
  await expect(question(teacher)).toContainText("with all their marks");
  await teacher.press("Cancel", "Close", "Print everyone’s pictures");
  await teacher.page.locator("[data-printed]").waitFor();
  await teacher.page.emulateMedia({ media: "print" });
  await expect(teacher.page.locator("h2:visible")).toHaveText(["Amie", "Arnie B", "Dick"]);
  await expect(teacher.page.locator(".printed-cards > li").last().locator("small")).toHaveText(drawn);
  await expect(teacher.page.locator(".printed-cards > li").last()).toContainText(`/r/${code}`);
});

test("marks are pupils by weeks and each week by words, on screen and in the workbook", async ({ party }) => {
  const teacher = await party.player({ timezoneId: "UTC" });
  const school = await School.open(party, undefined, ["Amie", "Bo", "Cy", "=Dee"]);
  await school.give("Week 1", ["friend", "because"], {}, Date.parse("2999-01-02T23:59Z"));
  await school.doHomework("Amie", 1, { FRIEND: "freind", BECAUSE: "because" });
  await school.doHomework("Bo", 1, { FRIEND: "frend", BECAUSE: "because" });
  await school.doHomework("Cy", 1, { FRIEND: "Freind", BECAUSE: "becuase" });
  await school.give("Week 2", ["otter", "camel"]);
  const given = new Date(school.head.room.lists[0].given).toISOString().slice(0, 10);
  await school.handTo(teacher);
  const dee = await school.pupil("=Dee");
  await dee.send("openList", { list: 2 });
  await dee.send("solve", { list: 2, word: "tiger" });
  await dee.send("solve", { list: 2, word: "otter" });
  if (!dee.board.work.word) await dee.send("solve", { list: 2, word: "camel" });
  await dee.send("spell", { list: 2, word: dee.board.work.word });
  await expect(markRows(teacher)).toHaveText([
    "Amienot started1/2",
    "Bonot started1/2",
    "Cynot started0/2",
    "=Dee1/2 1 not donenot started",
  ]);

  await teacher.press("Week 2");
  await expect(teacher.dialog.getByRole("region", { name: "Words" })).toContainText("TIGER ×1");
  await teacher.press("Close", "Week 1");
  const [words, pupils] = ["Words", "Pupils"].map((name) => teacher.dialog.getByRole("region", { name }));
  await expect(cells(words, /^FRIEND/)).toHaveText(["FRIEND", "0 of 3", "freind ×2 frend ×1"]);
  await expect(pupils.locator("tbody th")).toHaveText(["=Dee", "Amie", "Bo", "Cy"]);
  await expect(cells(pupils, "Amie")).toHaveText(["Amie", "1/2", "✗ freind", "✓"]);

  await teacher.press("Close");
  const [file] = await Promise.all([teacher.page.waitForEvent("download"), teacher.press("Download for Excel")]);
  const [archive, blank] = [await readFile(await file.path()), (await party.player()).page];
  expect(await readSheet(blank, archive, 1)).toEqual([
    ["Name", "Week 1", "Week 2"],
    ["Given", given, expect.stringMatching(/^\d{4}-\d\d-\d\d$/)],
    ["Due", "2999-01-02"],
    ["Out of", 2, 2],
    ["Amie", 1, "not started"],
    ["Bo", 1, "not started"],
    ["Cy", 0, "not started"],
    ["=Dee", "not started", 1],
  ]);
  expect((await readSheet(blank, archive, 2)).slice(0, 4)).toEqual([
    ["Week 1", given],
    ["Name", "Mark", "Out of", "Played", "FRIEND", "BECAUSE"],
    ["=Dee", "not started", 2, 0],
    ["Amie", 1, 2, 2, "misspelled (freind)", "spelled right"],
  ]);
  expect((await readSheet(blank, archive, 3))[2]).toEqual(["FRIEND", 0, 3, "freind ×2, frend ×1", "", 0]);
});

test("homework has a due date and spelling, and can be closed, reopened for a latecomer and deleted", async ({
  party,
}) => {
  const [teacher, tablet] = await Promise.all([
    party.player({ timezoneId: "Asia/Tokyo" }),
    party.player({ size: "phone" }),
  ]);
  const school = await School.open(party, teacher, ["Amie", "Bo"]);
  const bo = await school.pupil("Bo");
  await teacher.press("Give a list");
  await teacher.page.getByLabel("Due date").fill("2999-01-02");
  await teacher.pasteList("otter", "Give these words");
  await expect
    .poll(() => bo.room.lists)
    .toMatchObject([{ spell: true, open: true, due: Date.parse("2999-01-02T14:59:59Z") }]);
  await tablet.open(`r/${school.code}`);
  await school.signIn(tablet, "Amie");
  await expect(tablet.page.getByText("1 word · due Jan 2, 2999")).toBeVisible();
  await tablet.press("Start");
  await tablet.guess("T");

  const openList = () => teacher.page.locator(".list-heading button").click();
  await openList();
  await teacher.press("Close the homework");
  await expect(tablet.page.getByText("No homework to do")).toBeVisible();
  await expect(teacher.page.locator(".list-heading")).toContainText("closed");
  await openList();
  await teacher.press("Open as homework");
  await tablet.press("Go on");
  await tablet.seesWord("_TT__");
  await expect(teacher.page.locator(".list-heading")).toContainText("open");
  await openList();
  await teacher.press("Delete the list");
  await expect(question(teacher)).toContainText("every pupil’s mark");
  await teacher.agree("Delete the list");
  await expect(markRows(teacher)).toHaveText(["Amie", "Bo"]);
  await expect(tablet.page.getByText("No homework to do")).toBeVisible();
});

test("a lesson takes in whoever has signed in, while homework goes on beside it", async ({ party }) => {
  const [teacher, amie, bo] = await Promise.all([
    party.player(),
    party.player({ size: "phone" }),
    party.player({ size: "phone" }),
  ]);
  const school = await School.open(party, undefined, ["Amie", "Bo", "Cy"]);
  await school.give("Week 1", ["élève"], { language: "fr", spell: false });
  await Promise.all([school.handTo(teacher), amie.open(`r/${school.code}`), bo.open(`r/${school.code}`)]);
  await Promise.all([school.signIn(amie, "Amie"), school.signIn(bo, "Bo")]);
  await bo.press("Start");
  await bo.guess("L");

  await teacher.press("Give a list");
  await teacher.page.getByRole("radio", { name: "Together" }).check();
  await teacher.page.getByLabel("Pupils spell each word").uncheck();
  await teacher.pasteList("ox\nyak", "Give these words");
  await expect(teacher.page.getByText("1 of 3 are here: Amie")).toBeVisible();
  await teacher.press("Start the lesson");
  await amie.key("O").click();
  await teacher.page.getByText("Everyone has voted").waitFor();
  await teacher.press("Close the vote");
  await amie.seesWord("O_");
  await bo.guess("V");
  await bo.seesWord("_L_V_");
  await bo.press("Join it");
  await bo.seesWord("O_");
  for (const [pupil, letter] of [
    [bo, "Z"],
    [amie, "X"],
  ]) {
    await teacher.page.getByText("Votes: 0 of 2").waitFor();
    await pupil.key(letter).click();
    await teacher.page.getByText("Votes: 1 of 2").waitFor();
    await teacher.press("Close the vote");
  }
  await amie.seesWord("OX");

  await teacher.press("End the lesson");
  await expect(question(teacher)).toContainText("has words left");
  await teacher.agree("End the lesson");
  await expect(markRows(teacher)).toHaveText([
    "Cynot startednot started",
    "Amie1/2 1 not donenot started",
    "Bo0/2 1 not done0/1 1 not done",
  ]);
  await expect(amie.page.locator("h1")).toHaveText("Hello, Amie!");
  await bo.press("Go on");
  await bo.seesWord("_L_V_");
});

test("a file's name never stops its list, and one of 120 words is refused at once, with the limit", async ({
  party,
}) => {
  const teacher = await party.player();
  await School.open(party, teacher, ["Amie"]);
  const pick = (name, words) =>
    teacher.dialog
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(words.join("\n")) });
  const long = "Spellings for the second half of the autumn term in year four, blue table";
  for (const name of ["Moby Dick vocabulary", long]) {
    await teacher.press("Give a list");
    await pick(`${name}.csv`, ["whale", "harpoon"]);
    await teacher.press("Give these words");
    await teacher.button(name.slice(0, 60)).waitFor();
  }
  await teacher.press("Give a list");
  await pick("All.txt", manyWords(120));
  await expect(teacher.dialog.getByRole("alert")).toContainText("has 120 words, and the limit here is 100");
  await expect(teacher.button("Give these words")).toBeDisabled();
});

test("a class is given ten built-in words, with clues in its own language", async ({ party }) => {
  const teacher = await party.player({ size: "phone" });
  const school = await School.open(party, teacher, ["Amie"]);
  await teacher.press("Give a list", "Or play ten built-in words");
  await teacher.dialog.getByLabel("Words in").selectOption("fr");
  await expect(teacher.dialog.getByRole("combobox", { name: "Clues" })).toHaveValue("pack fr-pictures");
  await teacher.dialog.getByRole("combobox", { name: "Clues" }).selectOption("en");
  await teacher.press("Play these words");
  await teacher.button("List 1").waitFor();
  const amie = await school.pupil("Amie");
  await amie.send("openList", { list: 1 });
  expect(amie.room.lists).toMatchObject([{ language: "fr", words: 10 }]);
  expect(amie.board.work.clue).toMatch(/[a-z]/i);
});

test("a teacher's own tablet gives pupils nothing but the class's names, until the PIN is typed", async ({ party }) => {
  const tablet = await party.player({ size: "phone", prepare: (page) => page.clock.install() });
  const school = await School.open(party, tablet, ["Amie"]);
  const otherTab = await tablet.page.context().newPage();
  await otherTab.goto(party.server.url);
  await otherTab.getByRole("link", { name: "4B" }).waitFor();
  await tablet.press("Hand this device to pupils");
  await tablet.page.getByLabel("Choose a PIN").fill("2468");
  await tablet.press("Hand it over");
  await otherTab.getByText("Tap your name").waitFor();
  await otherTab.close();
  await school.signIn(tablet, "Amie");
  for (const wayOut of [() => tablet.page.reload(), () => tablet.open(), () => tablet.page.goBack()]) {
    await wayOut();
    await expect(tablet.page.getByText("Tap your name")).toBeVisible();
    await expect(tablet.page).toHaveURL(`${party.server.url}r/${school.code}`);
  }

  async function type(pin) {
    await tablet.page.getByLabel("Your PIN").fill(pin);
    await tablet.press("Take the device back");
  }
  await tablet.press("I am the teacher");
  for (const pin of ["1234", "0000", "1111", "2468"]) await type(pin);
  await expect(tablet.dialog.getByRole("alert")).toContainText("Try again in");
  await tablet.page.clock.fastForward(60_000);
  await type("2468");
  await expect(markRows(tablet)).toHaveText(["Amie"]);
});

test("the term's workbook is whole when the server slows the teacher down", async ({ party }) => {
  let refusals = 2;
  const prepare = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        const { type, id } = JSON.parse(frame);
        if (type !== "report" || refusals-- <= 0) server.send(frame);
        else socket.send(JSON.stringify({ type: "error", id, code: "rate_limited", retryAfter: 1 }));
      });
    });
  const [teacher, school] = await Promise.all([party.player({ prepare }), School.open(party, undefined, ["Amie"])]);
  await school.give("Week 1", ["otter"]);
  await school.handTo(teacher);
  const [file] = await Promise.all([teacher.page.waitForEvent("download"), teacher.press("Download for Excel")]);
  const words = await readSheet((await party.player()).page, await readFile(await file.path()), 3);
  expect([refusals, words[2][0]]).toEqual([-1, "OTTER"]);
});
