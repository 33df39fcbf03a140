import { existsSync, readdirSync, readFileSync } from "node:fs";
import { difficultyAt, LEVELS } from "../../web/app/challenge/levels.js";
import { todayButton, withStored } from "../support/daily.js";
import { expect, test } from "../support/test.js";

const packs = new URL("../../internal/dict/packs/", import.meta.url);
const standing = (player) => player.page.locator("h1 small");
const shownWord = (player) => player.page.locator(".word .tile");

/** Practice on words that the test knows: POT and ZOO, in turn. */
const knownWords = (stored) => async (page) => {
  await withStored(stored)(page);
  await page.route("**/api/packs", async (route) => {
    const catalog = await (await route.fetch()).json();
    await route.fulfill({ json: { ...catalog, packs: [] } });
  });
  await page.routeWebSocket(/\/ws\b/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => server.send(frame.replace('"rounds":100', '"words":["pot","zoo"]')));
  });
};

function wordsOf(pack) {
  const lines = readFileSync(new URL(pack, packs), "utf8").split("\n");
  const words = lines.filter((line) => line.includes("\t")).map((line) => line.split("\t")[0]);
  return words.map((word) => word.normalize("NFC").toUpperCase().match(/\p{L}/gu));
}

test("a fixed opening wins less and less, and from the fourth level on hardly ever", () => {
  const opening = "EAIORTNS";
  // It is taken to win if it leaves a chance, with half of the word to read.
  const wins = (word, chances) =>
    [...opening].filter((letter) => !word.includes(letter)).length < chances &&
    word.filter((letter) => opening.includes(letter)).length >= word.length / 2;
  const shares = LEVELS.map(({ from }) => {
    const { length, chances } = difficultyAt(from, false);
    const words = wordsOf("en/party.txt").filter((word) => length === 0 || word.length === length);
    return Math.round((100 * words.filter((word) => wins(word, chances)).length) / words.length);
  });
  console.log(`A fixed opening wins, by level: ${shares.join("%, ")}%`);
  expect(shares).toEqual([...shares].sort((a, b) => b - a));
  expect(shares[2]).toBeLessThan(50);
  expect(shares[3]).toBeLessThan(5);
});

test("every language has words for every level", () => {
  const files = readdirSync(packs).flatMap((language) => [`${language}/party.txt`, `${language}/pictures.txt`]);
  const dealt = files.filter((file) => existsSync(new URL(file, packs)));
  expect(dealt.length).toBeGreaterThan(30);
  for (const [file, words] of dealt.map((name) => [name, wordsOf(name)])) {
    for (const { length } of LEVELS.filter((level) => level.length > 0)) {
      expect(
        words.filter((word) => word.length === length).length,
        `${file}, ${length} letters`,
      ).toBeGreaterThanOrEqual(20);
    }
  }
});

test("a longer run gets shorter words and fewer chances, until a word is lost", async ({ party }) => {
  const ana = await party.player({ prepare: withStored({ practice: { en: { run: 15, best: 20 } } }) });
  await ana.open();
  await ana.press("Practice");
  await expect(standing(ana)).toHaveText("15 in a row · best 20 · level 5");
  await expect(ana.chances).toHaveText("3 chances left");
  await expect(ana.page.locator(".word .tile:empty")).toHaveCount(5);
  for (const letter of "QZXJVKWF")
    if (!(await ana.page.locator(".board[data-outcome]").count())) await ana.guess(letter);
  await ana.press("Next word");
  await expect(ana.chances).toHaveText("6 chances left");
  await expect(standing(ana)).toHaveText("0 in a row · best 20");
});

test("practice counts each word once, goes on past its last, and cheers only when an earlier run is beaten", async ({
  party,
}) => {
  const ana = await party.player({ prepare: knownWords({}) });
  await ana.open();
  await ana.press("Practice");
  await ana.guess("POT");
  await expect(standing(ana)).toHaveText("1 in a row · best 1");
  await ana.open();
  await ana.press("Practice", "Next word");
  await ana.solve("zoo");
  await expect(standing(ana)).toHaveText("2 in a row · best 2");
  await expect(ana.toast).toHaveCount(0);
  await expect(ana.button("Next word")).toBeFocused();
  await ana.page.keyboard.press("Enter");
  await ana.seesWord("___");
  await ana.guess("ABCDEF");
  await expect(standing(ana)).toHaveText("0 in a row · best 2");
  await expect(ana.page.locator(".announcer")).toContainText("The word was");
  for (const letters of ["ZO", "POT", "ZO"]) {
    await expect(ana.toast).toHaveCount(0);
    await ana.press("Next word");
    await ana.seesWord("___");
    await ana.guess(letters);
  }
  await expect(ana.toast).toHaveText("A new personal best!");
});

test("going back to an old board does not count its loss again", async ({ party }) => {
  const ana = await party.player({ prepare: knownWords({}) });
  await ana.open();
  await ana.press("Practice");
  await ana.guess("ABCDEF");
  await ana.press("Back to the start");
  // The run moves on to another room, while the history still leads to this one.
  await ana.page.evaluate(() => localStorage.removeItem("hangmand.practice"));
  await ana.press("Practice");
  await ana.guess("POT");
  await ana.page.goBack();
  await ana.page.goBack();
  await expect(ana.page.locator(".board")).toHaveAttribute("data-outcome", "lost");
  await expect(standing(ana)).toHaveText("1 in a row · best 1");
});

test("other clues are no way around a run's word, and giving it up ends the run", async ({ party }) => {
  const ana = await party.player({
    prepare: withStored({ practice: { en: { run: 2, best: 5, counted: "OLD 1 2" } } }),
  });
  await ana.open();
  await ana.press("Practice");
  await ana.guess("E");
  const board = await shownWord(ana).allTextContents();
  await ana.press("Clues");
  await ana.dialog.getByRole("combobox", { name: "Clues" }).selectOption("Deutsch");
  await ana.press("Play these words");
  await expect(ana.toast).toHaveText("The new clues begin with the next word.");
  await expect(shownWord(ana)).toHaveText(board);
  await expect(standing(ana)).toHaveText("2 in a row · best 5");
  await ana.press("Menu", "Leave");
  await expect(ana.dialog).toContainText("Giving up this word ends your run.");
  await ana.press("Give up my seat", "Practice");
  await expect(standing(ana)).toHaveText("0 in a row · best 5");
  await expect(ana.page.locator(".clue")).toHaveText(/^Clue: /);
});

test("the trainer's language is its own, is named on the board, and keeps its clues", async ({ party }) => {
  const ana = await party.player();
  const clues = ana.dialog.getByRole("combobox", { name: "Clues" });
  async function train(language, clueLanguage, name) {
    await ana.press("Clues");
    await ana.dialog.getByLabel("Words in").selectOption(language);
    await clues.selectOption(clueLanguage);
    await ana.press("Play these words");
    await expect(ana.page.locator(".foreign")).toHaveText(name);
  }
  await ana.open();
  await ana.press("Practice");
  await train("es", "de", "Spanish");
  await train("it", "fr", "Italian");
  await ana.press("Clues");
  await ana.dialog.getByLabel("Words in").selectOption("es");
  await expect(clues).toHaveValue("de");
  await ana.open();
  await expect(ana.page.getByLabel("Words in")).toHaveValue("en");
  await todayButton(ana).click();
  await expect(ana.page.locator(".word")).toHaveAttribute("lang", "en");
  await ana.press("Back to the start", "Practice");
  await expect(ana.page.locator(".foreign")).toHaveText("Italian");
});
