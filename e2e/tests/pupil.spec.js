// A class as a pupil sees it.
import { PICTURES, School } from "../support/school.js";
import { expect, test } from "../support/test.js";

const UNSPELLED = { spell: false };

/** A class with one homework, and a tablet at its names. */
async function atTheDoor(party, words, device = { size: "phone" }) {
  const [school, tablet] = await Promise.all([School.open(party, undefined, ["Amie", "Bo"]), party.player(device)]);
  await school.give("Week 1", words, UNSPELLED);
  await tablet.open(`r/${school.code}`);
  return { school, tablet };
}

test("homework goes on where it stopped on another device, and a retry is practice", async ({ party }) => {
  const { school, tablet } = await atTheDoor(party, ["otter"]);
  await school.signIn(tablet, "Amie");
  await tablet.press("Start");
  await tablet.guess("TABCDF");

  const home = await party.player();
  await home.open();
  await home.page.getByLabel("Room code").fill(school.code);
  await home.press("Join");
  await school.signIn(home, "Amie");
  await expect(tablet.page.getByText("Tap your name")).toBeVisible();
  await home.press("Go on");
  await home.seesWord("_TT__");
  await expect(home.chances).toHaveText("1 chance left");
  await home.page.keyboard.press("g");
  await expect(home.button("Finish")).toBeFocused();
  await home.page.keyboard.press("Enter");
  await expect(home.page.getByText("0 out of 1")).toBeVisible();

  await home.press("Practise");
  await expect(home.page.locator("h1")).toHaveText("Amie Word 1 of 1 · Practice");
  await home.guess("OTER");
  await home.press("Finish");
  await home.page.getByText("See my words").click();
  await expect(home.page.locator(".own-marks li")).toHaveText(["✗ OTTER"]);
  expect((await school.head.send("marks")).pupils[0].lists).toEqual([{ list: 1, right: 0, done: 1 }]);
});

test("Next pupil and a reload each leave nothing of the last child", async ({ party }) => {
  const { school, tablet } = await atTheDoor(party, ["otter"]);
  const kept = () =>
    tablet.page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state?.seat, document.cookie]));
  await tablet.button("Amie").waitFor();
  const before = await kept();
  await school.signIn(tablet, "Amie");
  expect(await kept()).toBe(before);
  await tablet.press("Start");
  await tablet.guess("OTER");
  await tablet.press("Next pupil");
  await school.signIn(tablet, "Bo");
  await tablet.press("Start");
  await tablet.seesWord("_____");
  expect(await tablet.page.content()).not.toMatch(/Amie|OTTER/);
  await tablet.page.reload();
  await expect(tablet.page.getByText("Tap your name")).toBeVisible();
  expect(await kept()).not.toMatch(/Amie|Bo"|token/);
});

test("a tablet that was put down asks who is there, and in the end signs its pupil out", async ({ party }) => {
  const { school, tablet } = await atTheDoor(party, ["otter"], {
    size: "phone",
    prepare: (page) => page.clock.install(),
  });
  const question = tablet.page.getByRole("alertdialog", { name: "Are you still Amie?" });
  await school.signIn(tablet, "Amie");
  await tablet.page.clock.fastForward("02:01");
  await expect(question).toBeVisible();
  await tablet.page.keyboard.press("Escape");
  await tablet.press("Yes, it is me", "Start");
  await tablet.guess("T");
  await tablet.page.clock.fastForward("30:01");
  await expect(tablet.page.getByText("Tap your name")).toBeVisible();
});

test("guessing slows that name alone", async ({ party }) => {
  const { school, tablet } = await atTheDoor(party, ["otter"]);
  const wrong = PICTURES.filter((picture) => !school.pictures.Amie.includes(picture));
  await tablet.press("Amie");
  for (const picture of wrong.slice(0, 3)) {
    await tablet.press(picture);
    await expect(tablet.page.locator(".picture-slots [data-full]")).toHaveCount(1);
    await tablet.press(wrong[3]);
    await expect(tablet.page.locator(".picture-slots [data-full]")).toHaveCount(0);
  }
  await tablet.press(...school.pictures.Amie);
  await expect(tablet.page.getByRole("alert")).toContainText("Try again in");
  await tablet.press("That is not my name");
  await school.signIn(tablet, "Bo");
});

test("pupils add their own names on one tablet, until the teacher stops that", async ({ party }) => {
  const [school, tablet] = await Promise.all([
    School.open(party, undefined, ["Amie"]),
    party.player({ size: "small" }),
  ]);
  // The home page joins by the device's secret, which must never seat a pupil.
  await tablet.open();
  await tablet.page.getByLabel("Your name").fill("Big sister");
  await tablet.page.getByLabel("Room code").fill(school.code);
  await tablet.press("Join");
  async function add(name) {
    await tablet.page.getByText("My name is not here").click();
    await tablet.page.getByLabel("Your first name").fill(name);
    await tablet.press("Add me");
  }
  for (const name of ["Bo", "Cy"]) {
    await add(name);
    await expect(tablet.page.locator("h1")).toHaveText(`${name}, these are your pictures`);
    school.pictures[name] = await tablet.page.locator(".picture-pair small").allTextContents();
    await tablet.press("I will remember", "Next pupil");
  }
  await add("Teacher");
  await expect(tablet.page.getByRole("alert")).not.toBeEmpty();
  await school.head.send("lock");
  await expect(tablet.page.getByText("My name is not here")).toBeHidden();
  await expect(tablet.page.locator(".name-cards li")).toHaveText(["Amie", "Bo", "Cy"]);
  await school.signIn(tablet, "Bo");
  await school.head.send("kick", { player: school.head.room.members.find(({ name }) => name === "Bo").id });
  await expect(tablet.page.locator(".name-cards li")).toHaveText(["Amie", "Cy"]);
});
