// Makes every picture that the repository keeps: the docs' screenshots, the link preview and the icons.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { catalogues } from "../support/catalogues.js";
import { withParty } from "./stage.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const dataURL = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

async function compose(party, path, viewport, html) {
  const { page } = await party.player({ viewport });
  await page.setContent(`<body style="margin: 0">${html}`);
  await page.screenshot({ path: inRepository(path), omitBackground: true });
}

async function sideBySide(players) {
  const frame = "border: 4px solid #22254a; border-radius: 26px";
  const shots = await Promise.all(players.map((player) => player.page.screenshot()));
  const images = shots.map((shot) => `<img style="${frame}" src="${dataURL("image/png", shot)}">`);
  return `<div style="display: flex; justify-content: space-between">${images.join("")}</div>`;
}

async function screenshot(party) {
  const words = [{ word: "lighthouse", category: "Vacation", clue: "It works the night shift by the sea" }];
  const [zoe, tv, ben] = await Promise.all([
    party.room({ words, turnSeconds: 30, buzz: true, rounds: 5 }),
    party.player({ viewport: { width: 1180, height: 740 } }),
    party.player({ size: "phone", viewport: { width: 370, height: 740 }, colorScheme: "dark" }),
  ]);
  const ana = await party.friend(zoe.code, "Ana");
  await ben.join(zoe.code, "Ben");
  const chidi = await party.friend(zoe.code, "Chidi");
  await tv.open(`r/${zoe.code}?screen`);
  await tv.page.locator(".qr").evaluate((image) => image.decode());
  await zoe.send("start");
  await zoe.guess("E");
  await ana.guess("A");
  await ben.guess("H");
  await chidi.guess("R");
  await zoe.guess("N");
  await ana.guess("O");
  await ben.guess("T");
  await ben.press("I know it!", "L", "I", "G");
  await chidi.send("typing", { on: true });
  await ana.send("solve", { word: "lighthouse" });
  await Promise.all([tv, ben].map(({ page }) => page.locator(".last-call .clock", { hasText: "9" }).waitFor()));

  await compose(party, "docs/screenshot.png", { width: 1590, height: 748 }, await sideBySide([tv, ben]));
}

/** A phone in a round of the language, whose interface speaks it too. Its owner is second in turn. */
async function phoneIn(party, language, [host, guest], entry) {
  const settings = { language, words: [entry], turnSeconds: 0, buzz: true, rounds: 5, clueAfter: 3 };
  const [friend, player] = await Promise.all([
    party.enter({ type: "create", name: host, settings }),
    party.player({ size: "phone", viewport: { width: 340, height: 680 }, locale: language }),
  ]);
  await player.open(`r/${friend.code}`);
  await player.page.getByRole("textbox").fill(guest);
  await player.page.keyboard.press("Enter");
  await player.page.locator(".room").waitFor();
  await friend.send("start");
  await player.press(catalogues[language]["offer.decline"]);
  return { friend, player };
}

async function rightToLeft(party) {
  const hebrew = await phoneIn(party, "he", ["יוסי", "דנה"], { word: "תמנון", clue: "🐙", category: "Under the Sea" });
  const arabic = await phoneIn(party, "ar", ["عمر", "ليلى"], { word: "زرافة", clue: "🦒", category: "Animals" });
  for (const [index, letter] of [..."אורנל"].entries()) await (index % 2 ? hebrew.player : hebrew.friend).guess(letter);
  await hebrew.player.page.locator(".clue[role=img]").waitFor();
  await arabic.friend.guess("ا");
  await arabic.player.guess("ر");
  await arabic.friend.send("solve", { word: "زرافة" });
  await arabic.player.headline.waitFor();
  await compose(
    party,
    "docs/right-to-left.png",
    { width: 720, height: 688 },
    await sideBySide([hebrew.player, arabic.player]),
  );
}

/** Tiles alone, since a gentle room shares this picture too. */
async function linkPreview(party) {
  const visitor = await party.player({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await visitor.open();
  await visitor.page.addStyleTag({
    content: `.front { display: grid; grid-template-columns: 1fr; max-width: none; padding: 0 }
      .front > :not(.masthead), .figure { display: none }
      .masthead { --tile: 140px; gap: 36px; font-size: 46px }`,
  });
  await visitor.page.locator(".masthead").waitFor();
  await visitor.page.screenshot({ path: inRepository("web/app/images/preview.png") });
}

async function icons(party) {
  const source = dataURL("image/svg+xml", await readFile(inRepository("web/app/images/icon.svg")));
  for (const size of [192, 512]) {
    const image = `<img style="display: block; width: 100%" src="${source}">`;
    await compose(party, `web/app/images/icon-${size}.png`, { width: size, height: size }, image);
  }
}

await withParty(async (party) => {
  for (const draw of [screenshot, rightToLeft, linkPreview, icons]) await draw(party);
});
