import { expect, test } from "../support/test.js";

const type = async ({ page }, keys) => {
  for (const key of keys) await page.locator("body").dispatchEvent("keydown", { key });
};

for (const { language, word, played, keys, tiles } of [
  { language: "tr", word: "kitap", played: "İ", keys: "KITAP", tiles: "KİTAP" },
  { language: "tr", word: "kitap", played: "I", keys: "KITAP", tiles: "KİTAP" },
  { language: "de", word: "Äpfel", played: "", keys: "AEPFEL", tiles: "ÄPFEL" },
  { language: "de", word: "Äpfel", played: "ÄE", keys: "AEPFEL", tiles: "ÄPFEL" },
  { language: "de", word: "Straße", played: "S", keys: "STRASSE", tiles: "STRAẞE" },
  { language: "de", word: "Großstadt", played: "ẞ", keys: "grostadt", tiles: "GROẞSTADT" },
  { language: "da", word: "blåbær", played: "B", keys: "blaabaer", tiles: "BLÅBÆR" },
  { language: "ar", word: "سلام", played: "", keys: ["س", "لا", "م"], tiles: "سلام" },
]) {
  test(`typing ${keys} solves ${word}, with ${played || "nothing"} played`, async ({ party }) => {
    const { ana } = await party.solo({ language, words: [word] });
    await ana.guess(played);
    await ana.press("Solve");
    await type(ana, keys);
    await ana.seesWord(tiles);
    await ana.press("Guess it");
    await expect(ana.headline).toHaveText("You got it!");
  });
}

test("erasing takes back one tile of a word that is typed whole, and a key too many changes nothing", async ({
  party,
}) => {
  const { ana } = await party.solo({ language: "tr", words: ["kitap"] });
  await ana.guess("İ");
  await ana.press("Solve");
  await type(ana, ["K", "I", "R", "Backspace"]);
  await ana.seesWord("Kİ___");
  await type(ana, "TAPP");
  await ana.seesWord("KİTAP");
});

test("as a guess, the لا key plays the first of its letters that is left", async ({ party }) => {
  const { ana } = await party.solo({ language: "ar", words: ["سلام"] });
  await type(ana, ["لا"]);
  await ana.seesWord("_ل__");
  await type(ana, ["لا"]);
  await ana.seesWord("_لا_");
});
