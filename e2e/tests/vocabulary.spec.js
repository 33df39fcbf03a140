import { readFileSync } from "node:fs";
import { readEdits } from "../../web/app/state/list-edits.js";
import { fromFragment, toFile, toFragment, toLines } from "../../web/app/state/list-formats.js";
import { expect, test } from "../support/test.js";

const WORDS = [
  { word: "COLOUR", clue: "Farbe", category: "Art", also: ["COLOR"] },
  { word: "BRUSH", category: "Art" },
  { word: "OTTER", clue: "swims - well" },
  { word: "AC/DC" },
  { word: "ICE CREAM", clue: "Eis", category: "Food" },
];

test("categories and other forms survive a list's lines, its link and its file", async ({ server }) => {
  async function read(body, split) {
    return (await (await fetch(`${server.url}api/words?language=en&split=${split}`, { method: "POST", body })).json())
      .words;
  }
  expect((await readEdits(toLines(WORDS), { language: "en", words: WORDS })).words).toEqual(WORDS);
  expect(
    await read(JSON.stringify(fromFragment(toFragment({ name: "A", language: "en", words: WORDS })).words), "lines"),
  ).toEqual(WORDS);
  expect(await read(toFile(WORDS), "")).toEqual(WORDS);
});

test("lines typed into a saved list are read as a paste's are, and the others stay as they were", async ({
  server,
}) => {
  const read = async (body, options) =>
    (await fetch(`${server.url}api/words?${new URLSearchParams(options)}`, { method: "POST", body })).json();
  const edited = async (text) => (await readEdits(text, { language: "en", words: WORDS }, read)).words;
  const lines = toLines(WORDS);
  for (const [line, entry] of [
    ["gato: cat", { word: "GATO", clue: "cat" }],
    ["gato = cat", { word: "GATO", clue: "cat" }],
    ["gato\tcat", { word: "GATO", clue: "cat" }],
    ["apple pie", { word: "APPLE PIE" }],
    ["t-bone", { word: "T-BONE" }],
    ["Word", { word: "WORD" }],
    ["grey/gray - a colour", { word: "GREY", clue: "a colour", also: ["GRAY"] }],
  ])
    expect(await edited(`${lines}\n${line}`), line).toEqual([...WORDS, { ...entry, category: "Food" }]);

  const [colour, ...others] = WORDS;
  expect(await edited(`${lines}\ncolour - hue`)).toEqual([{ ...colour, clue: "hue" }, ...others]);
  expect(await edited(`${lines.replace("Farbe", "hue\npaint: wet")}\nbun`)).toEqual([
    { ...colour, clue: "hue" },
    { word: "PAINT", clue: "wet", category: "Art" },
    ...others,
    { word: "BUN", category: "Food" },
  ]);
});

test("a teacher picks a table's columns and corrects its rows, and another form solves a word", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({}, { size: "small" });
  const cell = (name) => ana.dialog.getByRole("textbox", { name });
  const column = (name) => ana.dialog.getByRole("combobox", { name, exact: true });
  await ana.openOwnList();
  await ana.page.getByLabel("Paste a list").fill("Farbe;colour, color;Art\nPinsel;brsh;Art\nEis;ice;Food");
  await ana.press("Check the list");
  await ana.page.getByText("Show the words").click();
  await column("Word").selectOption("1");
  await column("Clue").selectOption("3");
  await expect(cell("Clue 1")).toHaveValue("Art");
  await column("Word").selectOption("3"); // the two exchange their columns
  await expect(cell("Clue 1")).toHaveValue("Farbe");
  await column("Word").selectOption("2");
  await expect(cell("Word 1")).toHaveValue("COLOUR");
  await column("Category").selectOption("3");
  await expect(cell("Category 3")).toHaveValue("Food");
  await expect(ana.dialog).toContainText("Also right: COLOR");

  await cell("Word 2").fill("b");
  await ana.press("Leave out ICE");
  await column("Clue").selectOption("None");
  await ana.agree("Cancel");
  await expect(column("Clue")).toHaveValue("1");
  await ana.press("Play these words");
  await expect(ana.dialog.getByRole("alert")).toHaveText("Line 2: shorter than 2 characters");
  await cell("Word 2").fill("brush");
  await ana.press("Play these words", "Start the game");
  const [saved] = await ana.page.evaluate(() => JSON.parse(localStorage["hangmand.lists"]));
  expect(saved.words).toEqual([WORDS[0], { ...WORDS[1], clue: "Pinsel" }]);

  await ana.seesWord("______");
  await zoe.guess("Z");
  await ana.press("Solve", "Another spelling");
  await ana.page.getByLabel("Type the whole word").fill("color");
  await ana.press("Guess it");
  await expect(ana.headline).toHaveText("You got it!");
});

test("practice takes its clues from another language, and keeps the choice", async ({ party }) => {
  const ana = await party.player({ size: "small" });
  await ana.open();
  await ana.press("Practice", "Clues");
  await ana.page.getByLabel("Words in").selectOption("it");
  await ana.dialog.getByRole("combobox", { name: "Clues" }).selectOption("Deutsch");
  await ana.press("Play these words");
  const clue = ana.page.locator(".clue");
  await expect(clue).toHaveText(/^Clue: /);
  const german = (await clue.textContent()).replace("Clue: ", "");
  const pack = readFileSync(new URL("../../internal/dict/packs/de/pictures.txt", import.meta.url), "utf8");
  expect(pack.toUpperCase()).toContain(`\n${german.toUpperCase()}\t`);
  await expect(ana.page.locator(".word")).toHaveAttribute("lang", "it");

  // With its room forgotten, practice starts anew with the same choices.
  await ana.page.evaluate(() => localStorage.removeItem("hangmand.seats"));
  await ana.open();
  await ana.press("Practice", "Menu");
  await expect(ana.page.locator(".chips")).toContainText("Clues: German");
});

test("translated clues that were remembered with a party pack come from the pictures", async ({ party }) => {
  const stored = {
    "hangmand.preferences": { wordLanguage: "es" },
    "hangmand.practice": { es: { run: 2, best: 5, clues: { pack: "es-party", clueLanguage: "de" } } },
  };
  const prepare = (page) =>
    page.addInitScript((all) => {
      for (const [key, value] of Object.entries(all)) localStorage[key] ??= JSON.stringify(value);
    }, stored);
  const ana = await party.player({ prepare });
  await ana.open();
  await ana.press("Practice", "Menu");
  await expect(ana.dialog.locator(".chips li")).toContainText(["Spanish", "Pictures", "Clues: German"]);
});

test("settings offer translated clues only for a pack of pictures", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna();
  const choice = (name) => ana.dialog.getByRole("combobox", { name });
  await ana.openWords();
  await choice("Words in").selectOption("es");
  await choice("Pack").selectOption("es-pictures");
  await choice("Clues").selectOption("de");
  await ana.press("Done");
  await expect.poll(() => zoe.room.settings).toMatchObject({ pack: "es-pictures", clueLanguage: "de" });

  await ana.openWords();
  await expect(choice("Clues")).toHaveValue("de");
  await choice("Pack").selectOption("es");
  await expect(choice("Clues")).toBeHidden();
  await ana.press("Done");
  await expect.poll(() => zoe.room.settings.pack).toBe("es");
  expect(zoe.room.settings.clueLanguage).toBeFalsy();
});
