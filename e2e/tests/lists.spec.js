import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

const WORDS = [
  { word: "OTTER", clue: '"Furry", and it swims - well' },
  { word: "ICE CREAM" },
  { word: "CAFÉ", clue: "=1+1; <b>hot" },
];

/** A list as the first release saved it. */
const withSavedList = (page) =>
  page.addInitScript((words) => {
    localStorage["hangmand.lists"] ??= JSON.stringify([{ name: "Week 1", language: "en", words }]);
  }, WORDS);

const savedLists = (player) => player.page.evaluate(() => JSON.parse(localStorage["hangmand.lists"]));

test("a saved list is edited, renamed and downloaded, and its file reads back the same", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { prepare: withSavedList, size: "small" });
  await ana.openOwnList();
  await ana.press("Edit or share Week 1");
  await expect(ana.dialog).toContainText("Safari clears it after a week away");
  await expect(ana.dialog).not.toContainText("OTTER");
  await ana.press("Edit or rename");
  const lines = ana.page.getByLabel("One a line");
  const before = await lines.inputValue();
  await lines.fill(`${before}\nx`);
  await ana.press("Check the list");
  await expect(ana.dialog.getByText("Line 4: shorter than 2 characters")).toBeVisible();
  await ana.press("Change the list");
  await lines.fill(`${before}\nwombat: digs\nice cream - cold`);
  await ana.press("Close");
  await ana.openOwnList();
  await ana.press("Edit or share Week 1", "Edit or rename"); // the lines are still there
  await ana.page.getByLabel("Name of the list").fill("Week 2");
  await ana.press("Check the list");
  await expect(ana.dialog.getByLabel("Clue 4")).toHaveValue("digs");
  await ana.press("Save");
  await expect(ana.button("Edit or rename")).toBeVisible();
  const words = [WORDS[0], { word: "ICE CREAM", clue: "cold" }, WORDS[2], { word: "WOMBAT", clue: "digs" }];
  expect(await savedLists(ana)).toEqual([{ name: "Week 2", language: "en", words }]);

  const [file] = await Promise.all([ana.page.waitForEvent("download"), ana.press("Download as a file")]);
  expect(file.suggestedFilename()).toBe("Week 2.txt");
  const read = await ana.page.request.post(`${party.server.url}api/words`, { data: readFileSync(await file.path()) });
  expect((await read.json()).words).toEqual(words);
});

test("saving over a list and deleting one each ask first, and a no loses nothing", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { prepare: withSavedList });
  await ana.openOwnList();
  await ana.page.getByLabel("Paste a list").fill("badger\nweasel");
  await ana.press("Check the list");
  await ana.page.getByLabel("Remember it as").fill("Week 1");
  await ana.press("Play these words");
  await expect(ana.page.getByRole("alertdialog")).toContainText("a list called “Week 1”, of 3 words");
  await ana.page.keyboard.press("Enter");
  await expect(ana.page.getByRole("alertdialog")).toHaveCount(0);
  expect((await savedLists(ana))[0].words).toEqual(WORDS);
  await ana.press("Play these words", "Replace it");
  await expect.poll(async () => (await savedLists(ana))[0].words).toEqual([{ word: "BADGER" }, { word: "WEASEL" }]);

  await ana.openOwnList();
  await ana.press("Edit or share Week 1", "Delete the list", "Cancel");
  expect(await savedLists(ana)).toHaveLength(1);
});

test("the keys can stand in the order of their alphabet", async ({ party }) => {
  const { ana } = await party.solo({ language: "es", words: ["niño"] });
  await ana.press("Menu");
  await ana.page.getByLabel("Keys in alphabetical order").check();
  await expect(ana.page.locator(".keyboard > div")).toHaveText(["ABCDEFGHI", "JKLMNÑOPQ", "RSTUVWXYZ"]);
});

test("a list travels whole in a link, whose offer outlasts a reload, and a cut link says so", async ({ party }) => {
  const sender = { prepare: withSavedList, permissions: ["clipboard-read", "clipboard-write"] };
  const [ana, ben] = await Promise.all([party.player(sender), party.player({ size: "small" })]);
  await ana.create("Ana");
  await ana.openOwnList();
  await ana.press("Edit or share Week 1", "Share as a link");
  await ana.page.getByText("Copied.").waitFor();
  const link = await ana.page.evaluate(() => navigator.clipboard.readText());
  await ben.page.goto(link.slice(0, -8));
  await expect(ben.dialog).toContainText("This link was cut short or changed.");
  await ben.page.goto(link);
  await expect(ben.dialog).toContainText("3 words read (English)");
  await ben.page.reload();
  await ben.press("Save to my lists");
  await expect(ben.toast).toHaveText("“Week 1” is among your lists.");
  await expect(ben.dialog).toBeHidden();
  expect(ben.page.url()).toBe(party.server.url);
  await ben.press("Classroom");
  await ben.page.getByLabel("The class’s name").fill("4B");
  await ben.press("Make the class", "Give a list", "Week 1 · 3 words");
  await expect(ben.page.locator(".list-heading")).toContainText("Week 1");
  expect(await savedLists(ben)).toEqual(await savedLists(ana));
});
