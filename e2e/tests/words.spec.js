import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const pick = (player, picked) => player.page.getByLabel("Or pick a file").setInputFiles(picked);

/** Distinct words of letters alone. */
const manyWords = (count) =>
  Array.from({ length: count }, (_, i) => `w${[...`${i}`].map((digit) => "abcdefghij"[digit]).join("")}`);

test("a pasted list is previewed with its words folded away, and remembered for the next room", async ({ party }) => {
  const { ana } = await party.hostedByAna();
  await ana.openOwnList();
  await ana.page.getByLabel("Paste a list").fill("otter\nx\nsnow_leopard\n猫猫\nwombat");
  await ana.press("Check the list");
  await expect(ana.dialog).toContainText("2 words read (English)");
  await expect(ana.page.getByLabel("Paste a list")).toBeHidden();
  await expect(ana.dialog.getByLabel("Word 2")).toBeHidden();
  await ana.page.getByText("3 lines skipped").click();
  await expect(ana.dialog.getByRole("listitem")).toHaveText([
    "Line 2: shorter than 2 characters x",
    "Line 3: a character that a tile cannot show snow_leopard",
    /^Line 4: a script that has no keyboard here.*en, es, fr/,
  ]);
  await ana.page.getByText("Show the words").click();
  await expect(ana.dialog.getByRole("textbox", { name: "Word 2" })).toHaveValue("WOMBAT");
  await ana.page.getByLabel("Remember it as").fill("Animals");
  await ana.press("Play these words");
  await expect(ana.page.locator(".chips")).toContainText("Own list: 2 words");

  await ana.create("Ana");
  await ana.openOwnList();
  await ana.press("Animals · 2 words");
  await expect(ana.page.locator(".chips")).toContainText("Own list: 2 words");
  await ana.openOwnList();
  await ana.press("Edit or share Animals", "Delete the list");
  await ana.agree("Delete the list");
  await expect(ana.page.getByLabel("Paste a list")).toBeVisible();
  await expect(ana.dialog).not.toContainText("Animals");
});

test("a file keeps its encoding, its clues and its language", async ({ party }) => {
  const { ana } = await party.hostedByAna();
  await ana.openOwnList();
  await pick(ana, file("Испанский.csv", Buffer.from("\uFEFFword;clue\r\nкошка;мяукает\r\nсобака;лает\r\n", "utf16le")));
  await expect(ana.dialog).toContainText("2 words read (Russian)");
  await expect(ana.page.getByLabel("Remember it as")).toHaveValue("Испанский");
  await ana.press("Play these words", "Start the game");
  await expect(ana.page.locator(".clue")).toHaveText("Clue: мяукает");
  await expect(ana.key("Ж")).toBeVisible();
});

test("a spreadsheet or a document is read as it was saved", async ({ party }) => {
  const { ana } = await party.hostedByAna();
  await ana.openOwnList();
  for (const [name, summary] of [
    ["book.ods", "4 words read"],
    ["list.docx", "3 words read"],
    ["book.xlsx", "4 words read"],
  ]) {
    await pick(
      ana,
      file(name, readFileSync(new URL(`../../internal/dict/wordfile/testdata/office/${name}`, import.meta.url))),
    );
    await expect(ana.dialog).toContainText(summary);
  }
});

test("a list that can be read two ways says so, and a switch takes the other", async ({ party }) => {
  const { ana } = await party.hostedByAna();
  await ana.openOwnList();
  await ana.page.getByLabel("Paste a list").fill("red green blue");
  await ana.press("Check the list");
  await expect(ana.dialog).toContainText("3 words read");
  await expect(ana.dialog).toContainText("The text was split at its spaces.");
  await ana.page.getByLabel("Read it").selectOption("Line by line");
  await expect(ana.dialog).toContainText("1 word read");
});

async function paste(player, text) {
  await player.page.getByLabel("Paste a list").fill(text);
  await player.press("Check the list");
}

const savedWords = (player) => player.page.evaluate(() => JSON.parse(localStorage["hangmand.lists"])[0].words);

test("the first rows show under their pickers, with the words masked until asked for", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { size: "small" });
  const rows = ana.dialog.getByRole("region", { name: "The first rows" });
  await ana.openOwnList();
  await paste(ana, "ice cream\tCold and sweet\notter\tIt swims");
  await expect(ana.dialog.getByRole("combobox", { name: "Word", exact: true })).toBeInViewport();
  await expect(rows.getByRole("cell")).toHaveText(["••• •••••", "Cold and sweet", "•••••", "It swims"]);
  expect(await ana.dialog.innerText()).not.toMatch(/otter|cream/i);
  await ana.page.getByText("Show the words").click();
  await expect(rows.getByRole("cell")).toHaveText(["ice cream", "Cold and sweet", "otter", "It swims"]);
});

test("two close readings stand side by side, and a tap takes one", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { size: "small" });
  const cards = ana.dialog.getByRole("group", { name: "It reads two ways" }).getByRole("button");
  await ana.openOwnList();
  await paste(ana, "Verb,English\nsoñar,to dream\nañadir,to add\nenseñar,to teach");
  await expect(cards).toContainText(["3 words read (Spanish)", "3 words read (English)"]);
  expect(await ana.dialog.innerText()).not.toMatch(/soñar|dream/i);
  await cards.last().click();
  await expect(cards.last()).toHaveAttribute("aria-pressed", "true");
  await ana.press("Play these words");
  await expect(ana.page.locator(".chips")).toContainText("Own list: 3 words");
  expect((await savedWords(ana))[0]).toEqual({ word: "TO DREAM", clue: "soñar" });
});

test("a file that is not Unicode offers one line in each likely encoding", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { size: "small" });
  await ana.openOwnList();
  await pick(ana, file("kuchnia.txt", Buffer.from("\xb3y\xbfka\nksi\xb9\xbfka\nr\xeaka\n", "latin1")));
  await expect(ana.dialog).toContainText("a letter that this language lacks");
  await ana.page.getByText("Do letters look wrong?").click();
  await ana.dialog.getByRole("button", { name: "łyżka windows-1250" }).click();
  await expect(ana.dialog).not.toContainText("a letter that this language lacks");
  await ana.press("Play these words");
  await expect(ana.page.locator(".chips")).toContainText("Own list: 3 words");
  expect(await savedWords(ana)).toEqual([{ word: "ŁYŻKA" }, { word: "KSIĄŻKA" }, { word: "RĘKA" }]);
});

test("every line that is not played is counted, and can be brought back", async ({ party }) => {
  const { ana } = await party.hostedByAna({}, { size: "small" });
  await ana.openOwnList();
  await paste(ana, "# Wild things\n- otter\n- heron\nLearn all of these by Friday.\n- snow_leopard\n- wombat");
  await ana.page.getByText("3 lines skipped").click();
  await ana.press("Bring back Wild things", "Bring back snow_leopard");
  await expect(ana.dialog).toContainText("5 words read");
  await expect(ana.dialog).toContainText("1 line skipped");
  await ana.dialog.getByRole("textbox", { name: "Word 4" }).fill("snow leopard");
  await ana.press("Play these words");
  await expect(ana.page.locator(".chips")).toContainText("Own list: 5 words");
  expect((await savedWords(ana)).map(({ word }) => word).join()).toBe("WILD THINGS,OTTER,HERON,SNOW LEOPARD,WOMBAT");
});

test("a repeat that is brought back adds its clue, and a word can be parted from the rest of its line", async ({
  party,
}) => {
  const { ana } = await party.hostedByAna({}, { size: "small" });
  await ana.openOwnList();
  await paste(ana, "bank beside a river\notter it swims\nbank holds money");
  await ana.page.getByLabel("Read it").selectOption("First word, then its clue");
  await ana.page.getByText("1 line skipped").click();
  await ana.press("Bring back bank holds money");
  await expect(ana.dialog.getByRole("textbox", { name: "Word 1" })).toBeFocused();
  await ana.press("Play these words");
  await expect(ana.page.locator(".chips")).toContainText("Own list: 2 words");
  expect(await savedWords(ana)).toEqual([
    { word: "BANK", clue: "beside a river; holds money" },
    { word: "OTTER", clue: "it swims" },
  ]);
});

test("an option does not outlive its list", async ({ party }) => {
  const { ana } = await party.hostedByAna();
  await ana.openOwnList();
  await paste(ana, "animals\notter\nheron");
  await ana.page.getByLabel("Read it").selectOption("Without line 1");
  await expect(ana.dialog).toContainText("2 words read");
  await ana.dialog.getByLabel("Words in").selectOption("de");
  await expect(ana.dialog).toContainText("2 words read (German)");
  await ana.press("Change the list");
  await paste(ana, "apple\nwheat\nbarley\nwhistle");
  await expect(ana.dialog).toContainText("4 words read (English)");
  await expect(ana.page.getByLabel("Read it")).toHaveValue("");
});

test("a list that cannot be used is refused with the cause, and a huge one is never sent", async ({ party }) => {
  const { ana } = await party.hostedByAna();
  const problem = ana.dialog.getByRole("alert");
  let uploads = 0;
  ana.page.on("request", (request) => request.url().includes("api/words") && uploads++);
  await ana.openOwnList();
  await pick(ana, file("huge.txt", "word\n".repeat(210_000)));
  await expect(problem).toHaveText("That is over the limit of 1 MiB.");
  expect(uploads).toBe(0);
  await pick(ana, file("words.pdf", "%PDF-1.7\n"));
  await expect(problem).toHaveText("That is a PDF. Paste its text instead.");
  await pick(ana, file("empty.txt", ""));
  await expect(problem).toHaveText("There is nothing in that list.");

  const longClues = manyWords(2000).map((word) => `${word}\t${"a long clue ".repeat(12)}`);
  for (const [lines, sentence] of [
    [["x", "y"], "That leaves no word to play."],
    [manyWords(5001), "A room takes at most 5,000 words. Shorten the list."],
    [longClues, "A room takes at most 256 KiB of words and clues. Shorten the list."],
  ]) {
    await pick(ana, file("list.txt", lines.join("\n")));
    await expect(problem).toHaveText(sentence);
    await expect(ana.button("Play these words")).toBeDisabled();
    await ana.press("Change the list");
  }
});

test("settings offer each language's packs, with only the lengths that exist", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna();
  const { packs } = await (await ana.page.request.get(`${party.server.url}api/packs`)).json();
  const animals = packs.find((pack) => pack.id === "en-animals");
  const choice = (label) => ana.dialog.getByRole("combobox", { name: label });
  await ana.openWords();
  await expect(choice("Words in").getByRole("option")).toHaveCount(30);
  await choice("Words in").selectOption("el");
  await expect(choice("Pack").getByRole("option")).toHaveText(["Everyday words", "Party words"]);
  await choice("Words in").selectOption("en");
  await choice("Pack").selectOption(animals.id);
  await expect(choice("Length").getByRole("option")).toHaveText(["Any", ...animals.lengths.map((n) => `${n} letters`)]);
  await choice("Length").selectOption("5");
  await ana.press("Done");
  await expect(ana.page.locator(".chips li")).toContainText([animals.name, "5 letters"]);
  await expect.poll(() => zoe.room.settings).toMatchObject({ pack: animals.id, length: 5 });
});
