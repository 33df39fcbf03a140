// More legs for the tour, with the longest clue, names and title that a room takes.
import { School } from "./school.js";
import { visitDialog } from "./tour.js";

const NAMES = [
  "Alexandra Papadopoulou B",
  "Alexandra Papadopoulou K",
  "Mohammed Abdulrahman Ali",
  "Mohammed Abdulrahman Aly",
  "Κωνσταντίνα Παπαδοπούλου",
  "عبد الرحمن بن محمد الشمر",
  ...Array.from({ length: 5 }, (_, i) => `Maximilian Featherston ${i}`),
];
const CLUE = "A mountain with a temper, which sleeps for centuries and then wakes everybody. ".repeat(3).slice(0, 200);
const VOLCANO = { word: "volcano", clue: CLUE };
const TITLE = "The Wednesday afternoon vocabulary championship of class 10B";

/** A room of `count` players, seen by the last of them and on a big screen. */
async function gather(party, visit, count, settings) {
  const rules = { title: TITLE, words: [VOLCANO], turnSeconds: 600, maxPlayers: count, rounds: 1, ...settings };
  const friends = [await party.enter({ type: "create", name: NAMES[0], settings: rules })];
  const { code } = friends[0];
  for (const name of NAMES.slice(1, count - 1)) friends.push(await party.friend(code, name));
  const [ana, tv] = await Promise.all([party.player(), party.player()]);
  await ana.join(code, "Anastasia Vasilopoulou M");
  await tv.open(`r/${code}?screen`);
  await tv.page.locator(".qr").evaluate((image) => image.decode());

  /** `sign` is a selector that matches once the screen is there. */
  async function visitBoth(name, sign) {
    for (const [prefix, { page }] of Object.entries({ longest: ana, "big-longest": tv })) {
      await page.locator(sign).first().waitFor();
      await visit(`${prefix}-${name}`, page);
    }
  }
  return { ana, viewers: [ana, tv], friends, host: friends[0], visitBoth };
}

async function longestMatch(party, visit) {
  const match = { rounds: 2, words: [VOLCANO, "jigsaw"], inOrder: true };
  const { ana, friends, host, visitBoth } = await gather(party, visit, 5, match);
  await visitBoth("lobby", ".crowd");
  await host.send("start");
  await host.guess("E");
  await visitBoth("round", ".ticker [data-state=miss]");
  await friends[1].send("solve", { word: "volcano" });
  await visitBoth("result", ".standings");
  await ana.press("Debrief");
  await ana.dialog.locator(".debrief").waitFor();
  await visit("longest-debrief", ana.page);
  await ana.press("Close");
  await host.send("start");
  await friends.find(({ id }) => id === host.room.round.turn).send("solve", { word: "jigsaw" });
  await visitBoth("podium", ".podium");
}

async function longestModes(party, visit) {
  const { viewers, friends, host, visitBoth } = await gather(party, visit, 12);
  for (const settings of [
    { mode: "versus" },
    { mode: "vote" },
    { mode: "setter" },
    { mode: "evil" },
    { mode: "race", teams: 4 },
  ]) {
    await host.send("configure", { settings });
    await host.send("start");
    await friends.find(({ id }) => id === host.room.round.setter)?.send("setWord", VOLCANO);
    await visitBoth(settings.mode, ".board:not([data-outcome]) .word .tile");
    await host.send("skipWord");
    for (const { headline } of viewers) await headline.waitFor();
  }
  await visitBoth("teams", ".result h2");
}

async function longestClass(party, visit) {
  const teacher = await party.player();
  const school = await School.open(party, undefined, NAMES);
  await school.head.send("configure", { settings: { title: TITLE } });
  await school.give(TITLE, [VOLCANO]);
  await school.doHomework(NAMES[1], 1, { VOLCANO: "vulcano" });
  await school.handTo(teacher);
  await visit("longest-marks", teacher.page);
  await visitDialog(teacher, visit, "pupil", NAMES[0]);
  await visitDialog(teacher, visit, "lending", "Hand this device to pupils");
  const tablet = await party.player();
  await tablet.open(`r/${school.code}`);
  await tablet.button(NAMES[0]).waitFor();
  await visit("longest-names", tablet.page);
  await tablet.press(NAMES[0], ...school.pictures[NAMES[0]]);
  await tablet.button("Start").waitFor();
  await visit("longest-lists", tablet.page);
  await tablet.press("Start");
  await tablet.turn.waitFor();
  await visit("longest-homework", tablet.page);
  await teacher.press("Hand this device to pupils");
  await teacher.page.getByLabel("Choose a PIN of 4 digits or more").fill("2468");
  await teacher.press("Hand it over");
  await visitDialog(teacher, visit, "pin", "I am the teacher");
}

/** Has the rooms that a page makes play a known word, in place of one from a pack. */
const dealVolcano = (page) =>
  page.routeWebSocket(/\/ws\b/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const command = JSON.parse(frame);
      if (command.type === "create") {
        Object.assign(command.settings, { language: "en", pack: undefined, length: undefined, words: [VOLCANO] });
      }
      server.send(JSON.stringify(command));
    });
  });

async function longestGroup(party, visit) {
  const ana = await party.player({ prepare: dealVolcano });
  const { code } = await party.enter({ type: "create", name: NAMES[0], settings: { group: true, title: TITLE } });
  await ana.open(`r/${code}`);
  await ana.page.getByLabel("Your name").fill(NAMES[1]);
  await visit("longest-join", ana.page);
  await ana.page.keyboard.press("Enter");
  await ana.page.locator(".group-cards").waitFor();
  await visit("longest-group", ana.page);
  await ana.press("Menu");
  await visit("group-menu", ana.page);
  await visitDialog(ana, visit, "members", "Members");
  await ana.open();
  await ana.page.getByText(TITLE).waitFor();
  await visit("longest-home", ana.page);
  await visitDialog(ana, visit, "new-class", "Classroom");
  await ana.press("Practice");
  await ana.turn.waitFor();
  await visit("practice", ana.page);
  await visitDialog(ana, visit, "practice-choices", "Clues");
}

/** The dialogs that no other leg opens. */
async function longestDialogs(party, visit) {
  const list = { name: "Vocabulary for Wednesday afternoon", language: "en", words: [{ word: "VOLCANO", clue: CLUE }] };
  const prepare = (page) =>
    page.addInitScript((saved) => localStorage.setItem("hangmand.lists", saved), JSON.stringify([list]));
  const permissions = ["clipboard-read", "clipboard-write"];
  const { ana, zoe } = await party.hostedByAna({ words: [VOLCANO], rounds: 1 }, { prepare, permissions });
  await visitDialog(ana, visit, "invite", "Menu", "Invite friends");
  await visitDialog(ana, visit, "leave", "Menu", "Leave");
  await ana.press("Start the game");
  await ana.turn.waitFor();
  await zoe.send("solve", { word: "volcano" });
  await visitDialog(ana, visit, "keep-group", "Keep this group");
  await ana.openOwnList();
  await ana.dialog
    .getByRole("button", { name: new RegExp(list.name) })
    .last()
    .click();
  await ana.press("Share as a link");
  await ana.page.getByText("Copied.").waitFor();
  await visit("saved-list", ana.page);
  await visitDialog(ana, visit, "edit-list", "Edit or rename");
  await ana.page.goto(await ana.page.evaluate(() => navigator.clipboard.readText()));
  await ana.button("Save to my lists").waitFor();
  await visit("shared-list", ana.page);
  await ana.open();
  await visitDialog(ana, visit, "preferences", "Preferences");
}

export const LONGEST = { longestMatch, longestModes, longestClass, longestGroup, longestDialogs };
