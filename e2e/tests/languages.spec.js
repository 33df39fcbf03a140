import { readdirSync, readFileSync } from "node:fs";
import { formatter } from "../../web/app/i18n/format.js";
import { catalogues, faults } from "../support/catalogues.js";
import { expect, test } from "../support/test.js";

const repository = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, repository), "utf8");

const { de, en } = catalogues;

test("no catalogue has an unknown key, a broken placeholder or a plural form that its language lacks", () => {
  expect(Object.entries(catalogues).flatMap(([language, messages]) => faults(language, messages))).toEqual([]);
  const broken = {
    "no.such": "x",
    "app.close": " ",
    "app.done": { other: "x" },
    "room.round": "Runde {N}",
    "home.roomOf": "Raum von {name",
    "lobby.players": { few: "{n}", other: "{n}" },
    "words.count": { one: "{n}" },
    "avatar.shapes": "Ball",
  };
  expect(faults("de", broken)).toHaveLength(Object.keys(broken).length);
});

test("a message follows its language's plural rules, and isolates text that runs the other way", () => {
  const forms = { one: "one", two: "two", few: "few", other: "{n}" };
  const count = (language) => [1, 2, 3, 21, 1000].map((n) => formatter(language)(forms, { n }));
  expect(count("en")).toEqual(["one", "2", "3", "21", "1,000"]);
  expect(count("uk")).toEqual(["one", "few", "few", "one", "1\u00a0000"]);
  expect(count("ar")).toEqual(["one", "two", "few", "21", "1,000"]);
  const names = { a: "Ana", b: "דנה" };
  expect(formatter("en")("{a} {b}", names)).toBe("Ana \u2068דנה\u2069");
  expect(formatter("he")("{a} {b}", names)).toBe("\u2068Ana\u2069 דנה");
});

/** The codes in a Go file that follow the pattern `before`. */
function constants(path, before) {
  const values = [...read(path).matchAll(new RegExp(`\\b${before}"(\\w+)"`, "g"))].map((match) => match[1]);
  expect(values.length, `${before} in ${path}`).toBeGreaterThan(0);
  return values;
}

test("every refusal, event and mode of the protocol has a sentence", () => {
  const withOwnWording = ["presence", "guess", "solve", "vote"];
  const shownAsPictures = [
    "progress",
    "reaction",
    "avatarChanged",
    "typing",
    "wordWritten",
    "pupilsAdded",
    "listsChanged",
    "spelled",
  ];
  const keys = [
    ...constants("internal/wire/error.go", "(?:Code|Reason) += ").map((code) => `error.${code}`),
    ...constants("internal/lang/word.go", "Problem += ").map((code) => `skip.${code}`),
    ...constants("internal/dict/wordfile/notices.go", "Notice\\{").map((code) => `reading.${code}`),
    ...constants("internal/wire/settings.go", "Mode += ").map((mode) => `mode.${mode}.how`),
    ...constants("internal/wire/event.go", "EventKind += ")
      .filter((kind) => !withOwnWording.includes(kind) && !shownAsPictures.includes(kind))
      .map((kind) => `event.${kind}`),
  ];
  expect(keys.filter((key) => !(key in en))).toEqual([]);
});

test("the final is worth what every language says in words: double", () => {
  expect(JSON.parse(read("web/app/net/rules.json")).points.finale).toBe(2);
});

test("no sentence is left unused", () => {
  const source = readdirSync(new URL("web/app", repository), { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .map((path) => read(`web/app/${path}`))
    .concat(read("web/messages.go"))
    .join();
  const isUsed = (key) => source.includes(`"${key}"`) || source.includes(`\`${key.split(".")[0]}.$`);
  expect(Object.keys(en).filter((key) => !isUsed(key))).toEqual([]);
});

test("a module that is loaded on demand gets its messages", () => {
  const files = readdirSync(new URL("web/app", repository), { recursive: true }).filter((path) => path.endsWith(".js"));
  const bare = /(?<!onDemand\(\s*|withStyles\(\s*"[\w-]+",\s*)import\("[./]*([^"]*)"\)(?!\.[A-Z])/g;
  const loaded = files.flatMap((path) => [...read(`web/app/${path}`).matchAll(bare)].map((match) => match[1]));
  // The home page's messages are in the first load, and a hash function has none.
  expect(loaded.filter((name) => name.endsWith(".js")).sort()).toEqual(["screens/home.js", "sha256.js"]);
});

test("changing the language keeps the menu open, and what was typed", async ({ party }) => {
  const { ana } = await party.pair();
  await ana.chat.fill("half a thou");
  await ana.press("Menu");
  await ana.page.getByLabel("Language").selectOption("Deutsch");
  await expect(ana.dialog.getByLabel("Sprache")).toBeFocused();
  await expect(ana.page.locator(".chat input")).toHaveValue("half a thou");
});

test("a refusal never ends in English in another interface, even one that the page does not know", async ({
  party,
}) => {
  const refusals = [
    { code: "bad_request" },
    { code: "bad_request", reason: "unplayable_word", problem: "from_the_future" },
    { code: "from_the_future" },
  ];
  const refuseChat = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        const { type, id, text } = JSON.parse(frame);
        if (type !== "chat") return server.send(frame);
        socket.send(JSON.stringify({ type: "error", id, message: "In English.", ...refusals[text] }));
      });
    });
  const [ana, zoe] = await Promise.all([party.player({ locale: "de", prepare: refuseChat }), party.room()]);
  await ana.open(`r/${zoe.code}`);
  await ana.page.getByRole("textbox").fill("Ana");
  await ana.page.keyboard.press("Enter");
  for (const [index, key] of ["bad_request", "unplayable_word", "bad_request"].entries()) {
    await ana.page.locator(".chat input").fill(`${index}`);
    await ana.page.keyboard.press("Enter");
    await expect(ana.toast).toHaveText(de[`error.${key}`]);
  }
});

test("the interface follows the browser's language, errors included, and can be switched", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player({ locale: "es-MX" }), party.room()]);
  await ana.open(`r/${zoe.code}`);
  await ana.page.getByLabel("Tu nombre").fill("Zoe");
  await ana.press("Unirme a la partida");
  await expect(ana.page.getByRole("alert")).toHaveText("Alguien ya usa ese nombre. Elige otro.");
  await ana.page.getByLabel("Tu nombre").fill("Ana");
  await ana.press("Unirme a la partida", "Menú");
  await ana.page.getByLabel("Idioma").selectOption("Deutsch");
  await expect(ana.page.getByText("Warten, bis Zoe startet")).toBeVisible();
  await expect(ana.page.locator("html")).toHaveAttribute("lang", "de");
  await ana.page.reload();
  await expect(ana.page.getByText("2 Personen")).toBeVisible();
});
