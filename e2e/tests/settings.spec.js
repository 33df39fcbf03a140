import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

const rules = JSON.parse(readFileSync(new URL("../../web/app/net/rules.json", import.meta.url)));

/** The labels of the settings that only some modes use. */
const LABELS = {
  wrongWord: "A wrong word",
  buzz: "Anyone may solve at any time",
  clueAfter: "The clue",
  audience: "Play against the audience",
  categories: "Categories",
};

test("a new room has the server's party preset", async ({ party }) => {
  const ana = await party.player();
  const zoe = await party.friend(await ana.create("Ana"), "Zoe");
  expect(zoe.room.settings).toMatchObject({ ...rules.party, pack: "en-party" });
});

test("each mode is offered the settings that it uses, and no others", async ({ party }) => {
  const ana = await party.player();
  const shown = async () => (await ana.dialog.innerText()).split("\n");
  for (const mode of ["classic", "race", "versus", "setter", "vote", "evil"]) {
    const zoe = await party.room({ mode, pack: "en-party" });
    await ana.join(zoe.code, "Ana");
    await zoe.send("ping");
    await zoe.send("makeHost", { player: zoe.idOf("Ana") });
    await ana.openWords();
    const game = await shown();
    await ana.press("More");
    await expect(ana.dialog.getByLabel("Lock the room")).toBeVisible();
    const labels = [...game, ...(await shown())];
    const offered = Object.keys(LABELS).filter((name) => labels.includes(LABELS[name]));
    expect(offered, mode).toEqual(Object.keys(LABELS).filter((name) => rules.settings[name].modes.includes(mode)));
  }
});

test("no control is twice among the host's tools and the choice of game", async ({ party }) => {
  const { ana } = await party.hostedByAna({ pack: "en-party", audience: true, rounds: 5 });
  const controls = () => ana.dialog.locator(":is(.button, .toggle, .field > span):visible").allTextContents();
  await ana.openWords();
  const game = await controls();
  await ana.press("More");
  await expect(ana.dialog.getByLabel("Close the seats")).toBeVisible();
  const all = [...game, ...(await controls())];
  expect(all.filter((name, index) => all.indexOf(name) !== index)).toEqual([]);
});

test("a round leaves only the settings that may change during it", async ({ party }) => {
  const { ana } = await party.hostedByAna({ words: ["otter"] });
  await ana.press("Start the game", "Host tools");
  const switches = ["Lock the room", "Chat", "Gentle picture for all"];
  await expect(ana.dialog.locator(".toggle:visible")).toHaveText(switches);
  await expect(ana.dialog.getByRole("combobox")).toHaveCount(0);
});

test("the cost of a wrong word is not offered with the last call, and going public changes it", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ wrongWord: "lose", buzz: true });
  const cost = ana.dialog.getByLabel("A wrong word");
  await ana.press("Host tools");
  await expect(ana.dialog.getByLabel("Lock the room")).toBeVisible();
  await expect(cost).toBeHidden();
  await ana.dialog.getByLabel("Anyone may solve at any time").uncheck();
  await expect(cost).toHaveValue("lose");
  await zoe.send("leave"); // with company, a public room would start by itself
  await ana.dialog.getByLabel("List the room in public").check();
  await expect(ana.dialog.getByText("rude words are filtered")).toBeVisible();
  await expect(cost).toHaveValue("chance");
});

test("another language brings its party pack to a party, and its pictures to a class", async ({ party }) => {
  for (const [settings, pack] of [
    [{ pack: "en-party" }, "es-party"],
    [{ pack: "it-party" }, "es-party"],
    [{ pack: "it-party", clueLanguage: "de" }, "es-pictures"],
    [{ pack: "en-pictures" }, "es-pictures"],
  ]) {
    const { ana, zoe } = await party.hostedByAna(settings);
    await ana.openWords();
    await ana.dialog.getByLabel("Words in").selectOption("es");
    await expect.poll(() => zoe.room.settings.pack).toBe(pack);
  }
});

test("the rules state what is in force, in the server's numbers", async ({ party }) => {
  const { points, lastCallSeconds } = rules;
  const { ana, zoe } = await party.pair({ ...rules.party, pack: "en-party" }, { size: "small" });
  const text = ana.page.locator(".lobby .rule-text");
  async function expectRules(settings, stated, unstated) {
    await zoe.send("configure", { settings });
    for (const part of stated) await expect(text).toContainText(part);
    await expect(text).not.toContainText(unstated);
  }
  const [first, second, third, later] = points.solvers;
  const solvers = `Solvers score ${first}, ${second}, and ${third} in that order, then ${later} each.`;
  const ownWords = `score ${points.friend} for each friend`;
  await expectRules({}, [`last call of ${lastCallSeconds} s`, solvers, ownWords], "Each tile");
  await expectRules({ mode: "versus", teams: 2 }, [solvers, "last miss puts you out", "the sum"], "the mean");
  await expectRules({ buzz: false }, [`Each tile that you turn scores ${points.cell}`, "or a wrong word"], "last call");
  await expectRules({ mode: "race", buzz: true }, [`earns up to ${points.allCells}`, "the mean"], "last call");
  await expectRules({ mode: "setter" }, ["setter’s clue is held back until 2 misses"], ownWords);
  await expectRules({ mode: "evil" }, [solvers], "clue");
});
