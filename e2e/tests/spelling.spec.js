import { cellsOf } from "../../web/app/parts/board/word-layout.js";
import { difference } from "../../web/app/spelling/difference.js";
import { extraKeys, inCapitals, inSmallLetters, spells } from "../../web/app/spelling/letters.js";
import { SIZES } from "../support/player.js";
import { School } from "../support/school.js";
import { expect, test } from "../support/test.js";

const SHARED_LOOK_MS = 4000;

const title = (pupil) => pupil.page.locator(".spelling h2");
const line = (pupil) => pupil.page.getByRole("textbox", { name: "Write the word" });
const letters = (pupil, selector) => pupil.page.locator(`${selector}:visible`).allInnerTexts();

async function tap(pupil, keys) {
  for (const key of keys) await pupil.page.locator(".writing .key").getByText(key, { exact: true }).tap();
}

/** From the look at a word to its verdict. */
async function spell(pupil, typed) {
  await pupil.press("Cover it and write");
  await pupil.page.keyboard.type(`${typed}\n`);
  await pupil.button("Go on").waitFor();
}

/** Neither an eye nor a screen reader finds the word, its tiles or the keys that were played. */
async function expectCovered({ page }, word) {
  const bare = (text) => text.toLowerCase().replace(/\P{L}/gu, "");
  expect(bare(await page.locator("body").innerText())).not.toContain(word);
  expect(bare(await page.locator("body").ariaSnapshot())).not.toContain(word);
  await expect(page.locator("main [data-state]:visible, .side:visible")).toHaveCount(0);
}

/** Whether "Go on" has led to a missed word. */
async function backAgain(pupil) {
  await pupil.button("Go on").waitFor({ state: "hidden" });
  return pupil.button("Not now").isVisible();
}

const withVoice = (page) =>
  page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ name: "Amélie", lang: "fr-CA", localService: true }];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });

async function homework(party, settings, options) {
  const pair = await party.pair({ mode: "challenge", teacher: true, ...settings }, options);
  await pair.zoe.send("start");
  return pair;
}

test("a word is shown, said and covered, typed with its accents on the page's own keys, and marked", async ({
  party,
}) => {
  const words = [{ word: "élève", clue: "Un élève apprend" }, "chat"];
  const { ana, zoe } = await homework(party, { language: "fr", words }, { size: "small", prepare: withVoice });
  await ana.guess("EL");
  await ana.key("V").click();
  await expect(title(ana)).toHaveText("Look at the word");
  await expect(title(ana)).toBeFocused();
  expect(await letters(ana, ".tile")).toEqual([..."ÉLÈVE"]);
  await ana.press("Cover it and write", "Hear the word");
  expect(await ana.page.evaluate(() => window.spoken)).toEqual(["élève", "élève"]);
  await expectCovered(ana, "élève");
  await ana.page.reload();
  await expect(line(ana)).toBeFocused();
  await expectCovered(ana, "élève");

  const unaided = { inputmode: "none", autocorrect: "off", autocomplete: "off", spellcheck: "false" };
  for (const [name, value] of Object.entries(unaided)) await expect(line(ana)).toHaveAttribute(name, value);
  const pastes = (input) =>
    input.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertFromPaste", cancelable: true }));
  expect(await line(ana).evaluate(pastes)).toBe(false);
  await expect(ana.button("Check it")).toBeDisabled();
  await expect(ana.button("Check it")).toBeInViewport({ ratio: 1 });
  await tap(ana, "ELL");
  await ana.press("Erase a letter");
  await tap(ana, "VÈE");
  await ana.press("Check it");
  await expect(title(ana)).toHaveText("Nearly!");
  await expect(ana.page.locator(".tips li")).toHaveText(["Look at the accent: “É”, not “E”.", "“È” comes before “V”."]);
  expect(await letters(ana, '.marking [data-state="missed"]')).toEqual([..."EVÈ"]);
  expect(await letters(ana, '.marking [data-state="noted"]')).toEqual([..."ÉÈV"]);
  for (const viewport of [SIZES.small, SIZES.sideways]) {
    await ana.page.setViewportSize(viewport);
    await expect(ana.button("Go on")).toBeInViewport({ ratio: 1 });
  }
  expect((await zoe.send("report")).players[0].words).toMatchObject([{ typed: "elvèe" }]);
  await ana.press("Go on");
  await ana.seesWord("____");
  await expect(ana.turn).toBeFocused();
});

test("a missed word comes back after the next, also after a reload, and at the end until it is right", async ({
  party,
}) => {
  const { ana, zoe } = await homework(party, { words: ["friend", "ox", "yak"] });
  await ana.solve("friend");
  await spell(ana, "freind");
  await ana.press("Go on");
  await ana.seesWord("__");
  await ana.page.reload();
  await ana.solve("ox");
  await spell(ana, "OX");
  await expect(title(ana)).toHaveText("That’s how it’s spelled!");
  await ana.press("Go on");
  await expect(title(ana)).toHaveText("Let’s try this one again");
  await spell(ana, "frend");
  await expect(ana.page.locator(".tips")).toHaveText("“I” is missing.");
  await ana.press("Go on");

  await ana.solve("yak");
  for (const typed of ["yack", "friend", "jak", "yak"]) {
    await spell(ana, typed);
    await expect(title(ana)).toHaveText(["friend", "yak"].includes(typed) ? /spelled/ : "Nearly!");
    await ana.press("Go on");
  }
  await expect(ana.page.locator(".spelling")).toBeHidden();
  const { players } = await zoe.send("report");
  expect(players[0].words.map(({ typed }) => typed)).toEqual(["freind", "ox", "yack"]);
});

test("in a class, a word missed on one tablet comes back on another, and can be put off", async ({ party }) => {
  const [school, tablet] = await Promise.all([
    School.open(party, undefined, ["Amie"]),
    party.player({ size: "phone" }),
  ]);
  await school.give("Week 1", ["friend", "yak"]);
  const elsewhere = await school.pupil("Amie");
  await elsewhere.send("openList", { list: 1 });
  const [first, second] = elsewhere.board.work.mask.length === 3 ? ["yak", "friend"] : ["friend", "yak"];
  await elsewhere.send("solve", { list: 1, word: first });
  await elsewhere.send("spell", { list: 1, word: "oops" });
  await elsewhere.send("next", { list: 1 });

  await tablet.open(`r/${school.code}`);
  await school.signIn(tablet, "Amie");
  await tablet.press("Go on");
  await tablet.solve(second);
  await spell(tablet, second);
  await tablet.press("Go on");
  await expect(title(tablet)).toHaveText("Let’s try this one again");
  expect(await letters(tablet, ".tile")).toEqual([...first.toUpperCase()]);
  await tablet.press("Not now");
  await expect(tablet.page.getByText("No homework to do")).toBeVisible();

  // In practice each word is shown before it is covered, as the first time.
  await tablet.press("Practise");
  for (const _ of [first, second]) {
    await tablet.turn.waitFor();
    const word = (await tablet.page.locator(".word .tile").count()) === 3 ? "yak" : "friend";
    await tablet.solve(word);
    await spell(tablet, word);
    await tablet.press("Go on");
    if (await backAgain(tablet)) await tablet.press("Not now");
  }
  await expect(tablet.page.getByText("No homework to do")).toBeVisible();
});

for (const mode of ["vote", "race"]) {
  test(`in a ${mode} lesson every screen covers the word, and shows who has yet to type it`, async ({ party }) => {
    const clocked = { prepare: (page) => page.clock.install() };
    const [teacher, amie, tv] = await Promise.all([clocked, clocked, clocked].map((each) => party.player(each)));
    const school = await School.open(party, undefined, ["Amie", "Bo"]);
    await school.give("Week 1", ["ox", "yak"], { mode, turnSeconds: 0 });
    const bo = await school.pupil("Bo");
    await bo.send("playLive");
    await Promise.all([school.handTo(teacher), amie.open(`r/${school.code}`), tv.open(`r/${school.code}?screen`)]);
    await school.signIn(amie, "Amie");
    await teacher.page.getByText("2 of 2 are here").waitFor();
    await teacher.press("Start the lesson");
    const play = (letter) =>
      Promise.all([amie.key(letter).click(), bo.send(mode === "vote" ? mode : "guess", { letter })]);
    await tv.seesWord("__");
    await play("O");
    await amie.seesWord("O_");
    await play("X");

    await expect(title(amie)).toHaveText("Look at the word");
    for (const { page } of [teacher, tv])
      await page.locator(".big-screen[data-phase=over], .room[data-phase=over]").waitFor();
    for (const { page } of [teacher, amie, tv]) await page.clock.fastForward(SHARED_LOOK_MS);
    await amie.press("Cover it and write");
    const awaited = ({ page }) => page.locator(".still-spelling bdi");
    for (const screen of [teacher, tv]) {
      await expect(awaited(screen)).toHaveText(["Amie", "Bo"]);
      await expect(screen.page.locator("main .tile:visible")).toHaveCount(0);
    }
    await amie.page.keyboard.type("oks\n");
    await amie.press("Go on");
    await tv.page.reload();
    for (const screen of [teacher, amie, tv]) await expect(awaited(screen)).toHaveText(["Bo"]);
    await teacher.press("Next word");
    await expect(teacher.page.getByRole("alertdialog")).toContainText("1 pupil has yet to spell this word");
    await teacher.press("Cancel");
    await bo.send("spell", { word: "ox" });
    await expect(tv.headline).toBeVisible();
    await expect(teacher.headline).toBeVisible();
    await teacher.press("End the lesson");
    await teacher.agree("End the lesson");
    await expect(tv.page.locator(".waiting-room")).toBeVisible();
  });
}

test("no pupil types while the big screen still shows the word, and one who is cut short gets it again", async ({
  party,
}) => {
  const race = { mode: "race", teacher: true, playOnce: true, words: ["ox", "yak"] };
  const { ana, zoe } = await party.pair(race, { prepare: (page) => page.clock.install() });
  await zoe.send("start");
  await ana.guess("O");
  await ana.page.clock.pauseAt(Date.now() + 600_000);
  await zoe.send("skipTurn");
  const cover = ana.button("Cover it and write");
  await expect.poll(() => ana.page.clock.runFor(20).then(() => cover.isVisible())).toBe(true);
  await expect(cover).toBeDisabled();
  await ana.page.clock.fastForward(SHARED_LOOK_MS);
  await expect(cover).toBeEnabled();
  await ana.page.clock.resume();

  await zoe.send("start");
  await ana.solve("yak");
  await cover.waitFor();
  await ana.page.clock.fastForward(SHARED_LOOK_MS);
  await spell(ana, "yak");
  await ana.press("Go on");
  expect(await letters(ana, ".tile")).toEqual([..."OX"]);
  await spell(ana, "ox");
  await ana.press("Go on");
  await expect(ana.headline).toBeFocused();
});

test("small letters follow each language's casing, on tiles and keys", async ({ party }) => {
  const ana = await party.player();
  await ana.open();
  await ana.press("Preferences");
  await ana.page.getByLabel("Small letters").check();
  for (const [language, word, keys] of [
    ["tr", "ılık ip", "ILKİP"],
    ["el", "σοφος", "ΣΟΦ"],
    ["de", "süß", "SÜẞ"],
  ]) {
    const zoe = await party.room({ mode: "challenge", spell: true, language, words: [word, `${word}${word}`] });
    await zoe.send("start");
    await ana.join(zoe.code, "Ana");
    await ana.guess(keys.slice(0, 1));
    expect(await letters(ana, '.key[data-state="hit"]')).toEqual([word[0]]);
    if (language === "el") expect((await letters(ana, ".word .tile")).join("")).toBe("σς");
    await ana.guess(keys.slice(1, -1));
    await ana.key(keys.at(-1)).click();
    await title(ana).waitFor();
    expect((await letters(ana, ".tile")).join("")).toBe(word.replace(" ", ""));
    await ana.press("Cover it and write");
    for (const key of word) await ana.button(key === " " ? "space" : key).click();
    await ana.press("Check it");
    await expect(title(ana)).toHaveText("That’s how it’s spelled!");
  }
});

test("a word from right to left is typed and marked that way, with its final letters", async ({ party }) => {
  const { ana } = await homework(party, { language: "he", words: ["ים"] }, { size: "small" });
  await ana.guess("י");
  await ana.key("מ").click();
  await ana.press("Cover it and write");
  await expect(line(ana)).toHaveAttribute("dir", "rtl");
  await tap(ana, "ימ");
  await ana.press("Check it");
  const tiles = ana.page.locator(".spelled").last().locator(".tile");
  await expect(tiles.last()).toHaveAttribute("data-state", "noted");
  expect((await tiles.last().boundingBox()).x).toBeLessThan((await tiles.first().boundingBox()).x);
  await ana.press("Go on", "Cover it and write");
  await tap(ana, "ים");
  await ana.press("Check it");
  await expect(title(ana)).toHaveText("That’s how it’s spelled!");
});

test("the page writes capitals as the server does, and its small letters come back as the same word", async ({
  server,
}) => {
  const typed = {
    ...{ en: ["o’clock", "Ice  cream", "cafe\u0301"], de: ["Straße"], tr: ["ılık", "iğne"], ro: ["şi", "ţară"] },
    ...{ el: ["τσάι", "σοφός", "προϊόν", "καΐκι"], he: ["שָׁלוֹם"], ar: ["مَدرسـة"], fa: ["كيك", "می\u200cرود"] },
  };
  for (const [language, forms] of Object.entries(typed)) {
    const url = `${server.url}api/words?language=${language}&split=lines`;
    const { words } = await (await fetch(url, { method: "POST", body: JSON.stringify(forms) })).json();
    expect(forms.map((form) => inCapitals(form, language))).toEqual(words.map(({ word }) => word));
    for (const { word } of words) expect(spells(inSmallLetters(word, language), word, language), word).toBe(true);
  }
  expect(spells("eleve", "ÉLÈVE", "fr")).toBe(false);
});

test("the keys can type any word, and do not tell which accents it has", () => {
  const latin = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  expect(extraKeys("PIÑATA", "fr", latin)).toContain("Ñ");
  expect(extraKeys("ÉLÈVE", "fr", latin)).toEqual(extraKeys("CHAT", "fr", latin));
  expect(extraKeys("CAFÉ", "en", latin)).toEqual([..."ÈÉÊË"]);
  expect(extraKeys("R2-D2!", "en", latin)).toEqual([..."!0123456789"]);
});

test("a misspelling is told as its fewest slips", () => {
  const slips = (typed, word) =>
    difference(cellsOf(typed), cellsOf(word))
      .filter(({ kind }) => kind !== "same")
      .map((slip) => `${slip.kind} ${slip.typed.join("")}>${slip.word.join("")}`);
  expect(slips("becuase", "because")).toEqual(["swapped ua>au"]);
  expect(slips("seperate", "separate")).toEqual(["changed e>a"]);
  expect(slips("neccesary", "necessary")).toEqual(["extra c>", "missing >s"]);
  expect(slips("", "ox")).toEqual(["missing >o", "missing >x"]);
  expect(slips("ox", "ox")).toEqual([]);
});
