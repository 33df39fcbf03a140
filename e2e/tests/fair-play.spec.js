import { createHash } from "node:crypto";
import { sha256 } from "../../web/app/parts/result/sha256.js";
import { expect, test } from "../support/test.js";

test("our SHA-256 agrees with Node's at every length around its block boundaries", () => {
  for (let length = 0; length <= 260; length++) {
    const message = Uint8Array.from({ length }, (_, i) => i * 131 + length);
    expect(Buffer.from(sha256(message)).toString("hex")).toBe(createHash("sha256").update(message).digest("hex"));
  }
});

test("a server that swaps the word is caught, even if it swaps the commitment too", async ({ party }) => {
  const swapWord = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      socket.connectToServer().onMessage((frame) => {
        const message = JSON.parse(frame);
        const round = message.patch?.round;
        if (round?.word) {
          round.word = "OTHER";
          round.commitment = createHash("sha256").update(`${round.salt}:OTHER`).digest("hex");
        }
        socket.send(JSON.stringify(message));
      });
    });
  const { ana } = await party.solo({ words: ["otter"], chances: 1 }, { prepare: swapWord });
  await ana.guess("Z");
  await expect(ana.page.locator(".fair-play")).toHaveText("Warning: this is not the word that was promised.");
});

test("a round that passes while the page draws nothing is still checked", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player(), party.room({ words: ["otter"] })]);
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await ana.join(zoe.code, "Ana");
  await ana.seesWord("OTTER");
  // As in a hidden tab, frames wait. They go on once the page has taken in the round's end.
  await ana.page.evaluate(() => {
    const [request, parse, held] = [window.requestAnimationFrame, JSON.parse, []];
    window.requestAnimationFrame = (draw) => held.push(draw);
    JSON.parse = (text) => {
      const message = parse(text);
      if (message?.patch?.round?.skipped) {
        window.requestAnimationFrame = request;
        for (const draw of held.splice(0)) request(draw);
      }
      return message;
    };
  });
  await zoe.send("start");
  await zoe.send("skipWord");
  await expect(ana.headline).toHaveText("Word skipped");
  await expect(await ana.fairPlay()).toContainText("Fair play");
});

test("a page that first sees the commitment beside the answer vouches for nothing", async ({ party }) => {
  const countDigests = (page) =>
    page.addInitScript(() => {
      const digest = crypto.subtle.digest.bind(crypto.subtle);
      window.digests = 0;
      crypto.subtle.digest = (...input) => {
        window.digests++;
        return digest(...input);
      };
    });
  const [ana, zoe] = await Promise.all([party.player({ prepare: countDigests }), party.room({ words: ["otter"] })]);
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await ana.join(zoe.code, "Ana");
  await ana.seesWord("OTTER");
  expect(await ana.page.evaluate(() => window.digests)).toBe(0);
  await zoe.send("start");
  await zoe.send("skipWord");
  await expect(ana.headline).toHaveText("Word skipped");
  await expect(ana.page.getByText("Fair play")).toHaveCount(0); // only on request
  await expect(await ana.fairPlay()).toContainText("Fair play");
  expect(await ana.page.evaluate(() => window.digests)).toBe(1);
});
