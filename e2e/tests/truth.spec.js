import { readFileSync } from "node:fs";
import { tiedToNow } from "../../web/app/state/lapsing.js";
import { expect, test } from "../support/test.js";

test("a guess made offline lapses with its turn", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { root: proxy.url });
  await zoe.send("start");
  await zoe.guess("T");
  await expect(ana.turn).toHaveText("Your turn");
  proxy.cut();
  await ana.key("Z").click();
  await zoe.send("skipTurn");
  await zoe.guess("O");
  proxy.mend();
  await expect(ana.toast).toHaveText("That turn was over, so nothing happened.");
  await ana.guess("E");
  expect(await zoe.guesses()).toEqual(["T", "O", "E"]);
});

test("skipping a slow player who has just moved skips nobody", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.hostedByAna({ words: ["otter"] }, { root: proxy.url });
  await ana.press("Start the game", "Host tools");
  await expect(ana.button("Skip Zoe’s turn")).toBeVisible();
  proxy.cut();
  await zoe.guess("T");
  await ana.press("Skip Zoe’s turn");
  proxy.mend();
  await expect(ana.toast).toHaveText("That turn was over, so nothing happened.");
  await expect(ana.turn).toHaveText("Your turn");
});

test("a room that is made in the page is kept for its maker", async ({ party }) => {
  const ana = await party.player();
  const zoe = await party.friend(await ana.create("Ana"), "Zoe");
  expect(zoe.room.settings.keepHost).toBe(true);
});

test("the winner of a match still wins it after leaving", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"], rounds: 1 });
  await zoe.send("start");
  await zoe.send("solve", { word: "otter" });
  await zoe.send("leave");
  await expect(ana.feed).toContainText("Zoe left");
  await expect(ana.headline).toHaveText("Zoe wins the match!");
});

test("a setter can look at their word, after a reload too, and nobody else is offered that", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "setter" });
  await zoe.send("start");
  await zoe.send("setWord", { word: "badger" });
  await expect(ana.turn).toHaveText("Your turn");
  await expect(ana.button("Show my word")).toBeHidden();
  await zoe.send("skipWord");
  await zoe.send("start");
  await ana.page.locator(".setter input.masked").fill("otter");
  await ana.page.keyboard.press("Enter");
  await ana.seesWord("_____");
  await ana.page.reload();
  await ana.press("Show my word");
  await expect(ana.toast).toHaveText("The answer is OTTER");
});

test("versus does not say that chances ran out to a player who has some left", async ({ party }) => {
  const { ana, zoe } = await party.pair({ mode: "versus", words: ["otter"], chances: 2 });
  await zoe.send("start");
  await zoe.send("solve", { word: "utter" });
  await ana.page.goto("about:blank");
  await expect.poll(() => zoe.room.phase).toBe("over");
  await ana.open(`r/${zoe.code}`);
  await expect(ana.chances).toHaveText("2 chances left");
  await expect(ana.headline).toHaveText("Those still in were away");
});

test("“Play the final”, tapped offline, lapses and leaves the podium standing", async ({ party }) => {
  const proxy = await party.proxy();
  const match = { words: ["otter", "jigsaw"], rounds: 2, finale: true, keepHost: true };
  const { ana, zoe } = await party.hostedByAna(match, { root: proxy.url });
  await ana.press("Start the game");
  await expect(ana.turn).toBeVisible();
  await zoe.send("solve", { word: "otter" });
  await expect(ana.button("Play the final")).toBeVisible();
  proxy.cut();
  await ana.press("Play the final");
  await expect.poll(() => zoe.room.host).toBe(zoe.id);
  await zoe.send("start");
  await zoe.send("solve", { word: "jigsaw" });
  proxy.mend();
  await expect(ana.toast).toHaveText("The game moved on before that arrived, so nothing happened.");
  await expect(ana.headline).toHaveText("Zoe wins the match!");
  await zoe.send("ping");
  expect(zoe.room.match.over).toBe(true);
});

test("every command of the protocol is known either to lapse or to be harmless late", () => {
  const harmlessLate = [
    ...["create", "join", "quick", "resume", "leave", "back", "chat", "react", "rename", "setAvatar", "writeWord"],
    ...["voteOut", "kick", "readmit", "lock", "unlock", "removeWatchers", "makeHost", "deleteRoom"],
    ...["ping", "board", "suggest", "peek", "report", "screenPass", "debrief", "marks", "table"],
    // These name their list, pupil or day, or belong to no round.
    ...["addPupils", "newPictures", "giveList", "setList", "dropList", "openList", "shareDay", "playLive", "rest"],
  ];
  const source = readFileSync(new URL("../../internal/wire/command.go", import.meta.url), "utf8");
  const types = [...source.matchAll(/CommandType = "(\w+)"/g)].map((match) => match[1]);
  const room = { round: { number: 7 }, settings: {} };
  const untied = types.filter((type) => tiedToNow({ type }, room, "p1").round !== 7);
  expect(untied.sort()).toEqual(harmlessLate.sort());
  expect(tiedToNow({ type: "start" }, { round: null, settings: {} }, "p1").round).toBe(0);
});
