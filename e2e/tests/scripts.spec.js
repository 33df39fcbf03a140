import { isPicture } from "../../web/app/parts/board/is-picture.js";
import { keyOf } from "../../web/app/parts/board/typing.js";
import { cellsOf } from "../../web/app/parts/board/word-layout.js";
import { catalogues } from "../support/catalogues.js";
import { expect, test } from "../support/test.js";

test("a typed letter goes to the key that the server would play", async ({ party }) => {
  const variants = {
    he: "ךםןףץ",
    ar: "أإآءةىیئؤک",
    fa: "آءةۀئيىك",
    hu: "áőűö",
    ro: "şţă",
    da: "äöé",
    fi: "æøå",
    sl: "ć",
    el: "ςά",
  };
  for (const [language, letters] of Object.entries(variants)) {
    const zoe = await party.room({ language });
    for (const letter of letters) {
      await zoe.send("start");
      await zoe.guess(letter);
      expect([keyOf(letter, zoe.room.keyboard.flat(), language)], `${letter} in ${language}`).toEqual(
        zoe.room.round.used,
      );
      await zoe.send("skipWord");
    }
  }
});

test("Persian's non-joiner takes no tile, and only emoji make a picture", () => {
  expect(cellsOf("می\u200cرود")).toEqual(["م", "ی\u200c", "ر", "و", "د"]);
  expect(["🦊", "🐻‍❄️", "🇫🇮", "👍🏽", "🦁 👑", "7️⃣"].filter((clue) => !isPicture(clue))).toEqual([]);
  expect(["", "7", "red 🦊", "🦊?"].filter(isPicture)).toEqual([]);
});

/** A device with its own voice for Arabic, after one that would speak over the network. */
const withVoices = (page) =>
  page.addInitScript(() => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { name: "remote", lang: "ar-EG", localService: false, default: true },
      { name: "local", lang: "ar-SA", localService: true },
    ];
    speechSynthesis.speak = ({ text, voice }) => {
      window.spoken = [text, voice.name];
    };
  });

test("the board follows the word's direction and the page the interface's; a picture is not named", async ({
  party,
}) => {
  const words = [
    { word: "مدرسة", clue: "🏫", category: "In Town" },
    { word: "أسد", category: "Animals" },
  ];
  const { ana, code } = await party.solo({ language: "ar", words }, { size: "small", prepare: withVoices });
  const isRightOf = async (a, b) => (await a.boundingBox()).x > (await b.boundingBox()).x;
  const [tiles, bar] = [ana.page.locator(".word .tile"), ana.page.locator(".bar > button:visible")];
  const layout = async () => ({
    word: await isRightOf(tiles.first(), tiles.last()),
    keys: await isRightOf(ana.key("ض"), ana.key("ص")),
    page: await isRightOf(bar.first(), bar.last()),
  });
  expect(await layout()).toEqual({ word: true, keys: false, page: false });
  await expect(ana.page.getByRole("img", { name: "A picture clue" })).toHaveText("🏫");
  expect(await ana.page.locator("body").ariaSnapshot()).not.toContain("🏫");
  await expect(ana.page.locator(".category")).toHaveText("In Town");
  await expect(ana.button("Hear the word")).toBeHidden();
  await ana.guess("ز");
  await expect(ana.key("ز")).toHaveCSS("background-image", "none");
  await expect(ana.page.locator(".misses li")).not.toHaveCSS("background-image", /gradient/);

  await ana.press("Menu");
  await ana.page.getByLabel("Language").selectOption("עברית");
  await ana.press(catalogues.he["app.close"]);
  expect(await layout()).toEqual({ word: true, keys: false, page: true });
  await expect(ana.page.locator(".bar small")).toContainText(`\u2068${code}\u2069 · `);

  await ana.page.locator(".turn .solve").click();
  for (const key of "مدرسة") await ana.page.locator("body").dispatchEvent("keydown", { key });
  await ana.page.keyboard.press("Enter");
  await expect(ana.page.locator(".joined")).toHaveText("مدرسة");
  await ana.page.locator(".finished-word button").click();
  expect(await ana.page.evaluate(() => window.spoken)).toEqual(["مدرسة", "local"]);

  // The picture of this category is the answer.
  await ana.press(catalogues.he["start.again"]);
  await expect(ana.page.locator(".category")).toContainText("🦁");
  expect(await ana.page.locator("body").ariaSnapshot()).not.toContain("🦁");
});
