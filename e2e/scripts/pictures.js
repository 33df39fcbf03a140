// Makes every picture that the repository keeps: the README's screenshot, the link preview and the icons.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { withParty } from "./stage.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const dataURL = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

async function compose(party, path, viewport, html) {
  const { page } = await party.player({ viewport });
  await page.setContent(`<body style="margin: 0">${html}`);
  await page.screenshot({ path: inRepository(path), omitBackground: true });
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
  await tv.turn.getByText("Chidi").waitFor();

  const frame = "border: 4px solid #22254a; border-radius: 26px";
  const shots = await Promise.all([tv, ben].map((player) => player.page.screenshot()));
  const images = shots.map((shot) => `<img style="${frame}" src="${dataURL("image/png", shot)}">`);
  const row = `<div style="display: flex; justify-content: space-between">${images.join("")}</div>`;
  await compose(party, "docs/screenshot.png", { width: 1590, height: 748 }, row);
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
  for (const draw of [screenshot, linkPreview, icons]) await draw(party);
});
