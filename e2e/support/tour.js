// Walks through every screen. Each leg calls visit(name, page) wherever there is something new to see.
import { expect } from "@playwright/test";
import { School } from "./school.js";

const VOLCANO = { word: "volcano", clue: "A mountain with a temper" };

export async function visitDialog(player, visit, name, ...buttons) {
  await player.press(...buttons);
  await expect(player.dialog).toBeVisible();
  await visit(name, player.page);
  await player.press("Close");
}

async function frontDoor(party, visit) {
  const [ana, zoe] = await Promise.all([party.player(), party.room(), party.room({ public: true })]);
  await party.friend(zoe.code, "Ben");
  await ana.open(`r/${zoe.code}`);
  await ana.page.getByText("Zoe invites you").waitFor();
  await visit("join", ana.page);
  await ana.join(zoe.code, "Ana");
  await ana.open();
  await ana.page.getByText("Open rooms").waitFor();
  await visit("home", ana.page);
  await ana.open("r/BBBBBBBB");
  await ana.page.getByText("This room is gone").waitFor();
  await visit("gone", ana.page);
}

async function otherDevice(party, visit) {
  const [phone, laptop] = await Promise.all([party.player(), party.player()]);
  await phone.create("Ana");
  await phone.open();
  await phone.press("Preferences", "Forget me on this device");
  await visit("forget-me", phone.page);
  await phone.press("Cancel", "Use another device", "Show the link", "Show the QR code");
  await phone.dialog.locator(".qr").waitFor();
  await visit("other-device", phone.page);
  await laptop.page.goto(await phone.page.getByLabel("Your link", { exact: true }).inputValue());
  await laptop.button("Yes, I made this link").waitFor();
  await visit("arrival", laptop.page);
}

async function hosting(party, visit) {
  const { ana, code } = await party.hostedByAna();
  for (const name of ["Ben", "Chidi", "Maximiliana Featherston"]) await party.friend(code, name);
  await ana.page.getByText("5 players").waitFor();
  await visit("lobby", ana.page);
  await visitDialog(ana, visit, "settings", "Host tools");
  await ana.page.locator(".lobby .own-word").click();
  await ana.dialog.getByLabel("Your word or phrase").fill("otter");
  await visit("own-word", ana.page);
  await ana.press("Add it to the match");
  await visitDialog(ana, visit, "game", "Change the game");
  await ana.openOwnList();
  await ana.page.getByLabel("Paste a list").fill("Animals:\notter\nred panda\nx\nsnow_leopard\nwombat");
  await visit("paste", ana.page);
  await ana.press("Check the list");
  await ana.page.getByText("3 lines skipped").click();
  await ana.page.getByText("Show the words").click();
  await visit("preview", ana.page);
  await ana.press("Close");
  await ana.choosePlayer("Ben");
  await visit("player", ana.page);
}

async function classicRound(party, visit) {
  const { ana, zoe, code } = await party.hostedByAna({ words: [VOLCANO, "jigsaw"], turnSeconds: 600 });
  const ben = await party.friend(code, "Ben");
  await ana.press("Start the game");
  await ana.turn.getByText("Zoe").waitFor();
  await zoe.guess("E");
  await ana.guess("O");
  await ben.guess("T");
  await ben.send("chat", { text: "Sorry! I was sure about that one" });
  await zoe.guess("A");
  await ana.turn.getByText("Your turn").waitFor();
  await visit("round", ana.page);
  await ana.press("Solve", "V", "L");
  await visit("solve", ana.page);
  await ana.press("Guess a letter");
  await visitDialog(ana, visit, "menu", "Menu");
  await visitDialog(ana, visit, "host-tools", "Host tools");
  await ana.solve("volcano");
  await ana.headline.waitFor();
  await visit("won", ana.page);
  await visitDialog(ana, visit, "debrief", "Debrief");
  await ana.press("Play again");
  await ana.turn.getByText("Ben").waitFor();
  await ben.guess("A");
  await zoe.send("solve", { word: "banana" });
  await ana.headline.getByText("Out of chances").waitFor();
  await visit("lost", ana.page);
}

async function otherModes(party, visit) {
  const { ana, zoe, code } = await party.pair({ mode: "setter", rounds: 2 });
  await zoe.send("start");
  await zoe.send("setWord", { word: "a bird in the hand is worth two in the bush" });
  await ana.guess("EITZ");
  await visit("phrase", ana.page);
  await ana.solve("a bird in the hand is worth two in the bush");
  await ana.headline.waitFor();
  await zoe.send("start");
  await ana.page.getByLabel("Your word or phrase").fill("otter");
  await visit("setter", ana.page);
  await ana.press("Play this word");
  await ana.turn.getByText("Zoe").waitFor();
  await zoe.send("solve", { word: "otter" });
  await ana.headline.getByText("the match").waitFor();
  await visit("standings", ana.page);

  const words = ["Donaudampfschifffahrt"];
  await zoe.send("configure", { settings: { mode: "vote", gentle: true, language: "de", words, chances: 10 } });
  const pupils = await Promise.all(Array.from({ length: 48 }, (_, i) => party.friend(code, `Pupil ${i + 1}`)));
  await zoe.send("start");
  for (const letter of "AEXF") {
    await zoe.send("vote", { letter });
    await zoe.send("skipTurn");
  }
  await Promise.all(pupils.slice(20).map((pupil, i) => pupil.send("vote", { letter: "NNNSSR"[i % 6] })));
  await expect(ana.key("N")).toHaveAttribute("data-votes", "15");
  await visit("vote", ana.page);
}

async function bigScreen(party, visit) {
  const [tv, zoe] = await Promise.all([party.player(), party.room({ words: [VOLCANO], turnSeconds: 600 })]);
  const ben = await party.friend(zoe.code, "Ben");
  await party.friend(zoe.code, "Chidi");
  await tv.open(`r/${zoe.code}?screen`);
  await tv.page.locator(".qr").evaluate((image) => image.decode());
  await visit("big-lobby", tv.page);
  await zoe.send("start");
  await zoe.guess("O");
  await ben.guess("E");
  await tv.turn.getByText("Chidi").waitFor();
  await visit("big-round", tv.page);
}

async function classroom(party, visit) {
  const [teacher, tablet] = await Promise.all([party.player(), party.player()]);
  const school = await School.open(party, teacher, ["Amie", "Arnie", "Bo"]);
  await teacher.press("Give a list");
  await teacher.page.getByLabel("Paste a list").waitFor();
  await visit("give-a-list", teacher.page);
  await teacher.pasteList("friend", "Give these words");
  await school.doHomework("Amie", 1, { FRIEND: "freind" });
  await teacher.page.getByText("0/1").waitFor();
  await visit("marks", teacher.page);
  await teacher.page.locator(".list-heading button").click();
  await teacher.dialog.waitFor();
  await visit("list-report", teacher.page);
  await tablet.open(`r/${school.code}`);
  await tablet.button("Bo").waitFor();
  await visit("class-names", tablet.page);
  await tablet.press("Bo");
  await visit("class-pictures", tablet.page);
  await tablet.press(...school.pictures.Bo);
  await tablet.button("Start").waitFor();
  await visit("my-lists", tablet.page);
  await tablet.press("Start");
  await tablet.turn.waitFor();
  await visit("homework", tablet.page);
  await tablet.solve("friend");
  await tablet.button("Cover it and write").waitFor();
  await visit("spell-look", tablet.page);
  await tablet.press("Cover it and write");
  await tablet.page.keyboard.type("freind");
  await visit("spell-write", tablet.page);
  await tablet.press("Check it");
  await tablet.button("Go on").waitFor();
  await visit("spell-check", tablet.page);
}

async function bigClass(party, visit) {
  const lesson = { mode: "vote", teacher: true, blind: true, holdVote: true, gentle: true, words: [VOLCANO] };
  const [zoe, tv] = await Promise.all([party.room(lesson), party.player()]);
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, i) => party.friend(zoe.code, `Pupil ${i + 1}`)));
  await tv.open(`r/${zoe.code}?screen`);
  await tv.page.locator(".qr").evaluate((image) => image.decode());
  await visit("big-class", tv.page);
  await zoe.send("start");
  await Promise.all(pupils.slice(6).map((pupil, i) => pupil.send("vote", { letter: "EEEAAOST"[i % 8] })));
  await tv.page.getByText("Votes: 24 of 30").waitFor();
  await visit("big-vote", tv.page);
}

async function teaching(party, visit) {
  const lesson = { mode: "vote", teacher: true, blind: true, holdVote: true, playOnce: true, chances: 1, spell: false };
  const { ana, zoe } = await party.hostedByAna({ ...lesson, words: [VOLCANO] });
  await ana.press("Start the game");
  await ana.page.getByText("Still to vote").waitFor();
  await visit("desk", ana.page);
  await zoe.send("vote", { letter: "X" });
  await ana.press("Close the vote");
  await ana.page.getByText("The hardest words").waitFor();
  await visit("list-end", ana.page);
  await visitDialog(ana, visit, "results", "Results");
}

async function alone(party, visit) {
  const ana = await party.player();
  await ana.open();
  await ana.page.getByRole("button", { name: "Today’s word" }).click();
  await ana.turn.waitFor();
  await visit("today", ana.page);
  await ana.playOut();
  await ana.button("Share, and compare").waitFor();
  await visit("today-done", ana.page);
  await visitDialog(ana, visit, "earlier-days", "Earlier days");
  await ana.press("Share, and compare");
  await ana.dialog.getByLabel("The group’s name").fill("Sunday lunch");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await ana.press("Get the link");
  await ana.page.locator(".my-day").waitFor();
  await (await party.friend(await ana.roomCode(), "Ben")).send("playLive");
  await ana.button("Join them").waitFor();
  await visit("group", ana.page);
  await ana.open();
  await ana.page.getByLabel("Words in").selectOption("en");
  await ana.press("Challenge a friend");
  await ana.page.getByLabel("A word, or a few").fill("otter, wombat");
  await ana.dialog.getByLabel("Your name").fill("Ana");
  await visit("challenge-dialog", ana.page);
  await ana.press("Get the link");
  const code = await ana.roomCode();
  await ana.page.getByText("Nobody has played yet").waitFor();
  await (await party.friend(code, "Ben")).guess("OTER");
  await ana.page.getByText("played 1 of 2").waitFor();
  await visit("challenge-sent", ana.page);
}

async function chatOnAPhone(party, visit) {
  const { ana, zoe } = await party.pair({ words: [VOLCANO] }, { size: "phone" });
  await zoe.send("start");
  await zoe.guess("O");
  await zoe.send("chat", { text: "Two of them! Over to you" });
  await ana.press("Players and chat");
  await visit("chat", ana.page);
}

async function teamRace(party, visit) {
  const { ana, zoe, code } = await party.hostedByAna({ pack: "en-party", teams: 2, rounds: 2, finale: true });
  const [ben] = await Promise.all(["Ben", "Chidi"].map((name) => party.friend(code, name)));
  await ana.openWords();
  await ana.page.getByRole("radio", { name: "Race" }).check();
  await ana.page.getByRole("checkbox", { name: "Food" }).check();
  await visit("words", ana.page);
  await ana.press("Done");
  await visit("teams", ana.page);
  await ana.choosePlayer("Ana");
  await visit("my-look", ana.page);
  await ana.press("Close");
  await ana.openOwnList();
  await ana.page.getByRole("switch", { name: "Play the list in order" }).check();
  await ana.page.getByLabel("Paste a list").fill("volcano\njigsaw");
  await ana.press("Check the list", "Play these words", "Start the game");
  await ana.guess("OE");
  await ben.guess("AZOL");
  await zoe.guess("VOLCAN");
  await visit("race", ana.page);
  await ana.press("Host tools", "Skip turn");
  await ana.headline.getByText("Zoe was first!").waitFor();
  await visit("race-result", ana.page);
  await ana.press("Play the final");
  await ana.solve("jigsaw");
  await ana.press("Host tools", "Skip turn");
  await ana.headline.getByText("the match").waitFor();
  await visit("podium", ana.page);
}

/** A friend's word, then a final. The last call runs on the server's clock, so its end is not taken for granted. */
async function partyMatch(party, visit) {
  const { ana, zoe, code } = await party.pair({ words: [VOLCANO], rounds: 1, buzz: true, finale: true });
  const [ben, chidi] = [await party.friend(code, "Ben"), await party.friend(code, "Chidi")];
  await ben.send("writeWord", { word: "karaoke", clue: "How Zoe lost her voice" });
  await zoe.send("start");
  await chidi.send("solve", { word: "bananas" });
  await zoe.send("solve", { word: "karaoke" });
  await ana.press("K", "A");
  await visit("last-call", ana.page);
  await zoe.send("skipTurn").catch(() => {});
  await ana.page.locator(".writer").waitFor();
  await zoe.send("start");
  await zoe.send("solve", { word: "volcano" });
  await ben.send("solve", { word: "volcano" });
  await chidi.send("solve", { word: "avocado" });
  await ana.press("No idea");
  await ana.headline.waitFor();
  await visit("final", ana.page);
  await ben.send("askRematch");
  await ana.page.locator(".rematch p").waitFor();
  await visit("party-podium", ana.page);
}

export const TOUR = {
  frontDoor,
  otherDevice,
  hosting,
  classicRound,
  partyMatch,
  teamRace,
  otherModes,
  bigScreen,
  classroom,
  bigClass,
  teaching,
  alone,
  chatOnAPhone,
};

/** Waits until the page has taken on a theme. */
export async function setTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
}
