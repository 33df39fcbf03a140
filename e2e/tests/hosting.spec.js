import { expect, test } from "../support/test.js";

test("the host pauses, skips a turn and a word, and changes the rules between rounds", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna({ words: ["otter", "jigsaw"] });
  await ana.press("Start the game", "Host tools", "Pause");
  await expect(ana.turn).toHaveText("Paused");
  await expect(zoe.guess("O")).rejects.toThrow("paused");
  await ana.press("Resume", "Host tools", "Skip Zoe’s turn");
  await expect(ana.turn).toHaveText("Your turn");
  await ana.press("Host tools", "Skip word");
  await expect(ana.headline).toHaveText("Word skipped");
  await ana.press("Change the game", "More");
  await ana.page.getByRole("combobox", { name: "Chances" }).selectOption("9");
  await ana.press("Close", "Play again");
  await expect(ana.chances).toHaveText("9 chances left");
  await ana.seesWord("______"); // the room kept its own list
});

test("the host renames a player, turns chat off and hands the room over", async ({ party }) => {
  const { ana, zoe } = await party.hostedByAna();
  await ana.choosePlayer("Zoe");
  await ana.dialog.getByLabel("Name").fill("Ana");
  await ana.press("Rename");
  await expect(ana.dialog.getByRole("alert")).toHaveText("Someone here has that name. Pick another.");
  await ana.dialog.getByLabel("Name").fill("Zed");
  await ana.press("Rename", "Host tools");
  await ana.dialog.getByLabel("Chat").uncheck();
  await ana.press("Close");
  await expect(ana.chat).toBeDisabled();
  await ana.choosePlayer("Zed");
  await ana.press("Make host");
  await expect(ana.button("Host tools")).toBeHidden();
  await expect.poll(() => zoe.room.host).toBe(zoe.id);
});

test("a kick bars the seat and offers a lock, and readmitting lets the player back", async ({ party }) => {
  const { ana, code } = await party.hostedByAna();
  const ben = await party.player();
  await ben.join(code, "Ben");
  await ana.choosePlayer("Ben");
  await ana.press("Remove from the room", "Lock the room");
  await expect(ana.page.getByRole("heading", { level: 1 })).toContainText("locked");
  const notice = ben.page.locator(".notice > p");
  await expect(notice).toHaveText("The host removed you from the room.");
  await ben.page.reload();
  await expect(notice).toHaveText("The host removed you from the room.");
  await expect(party.enter({ type: "join", room: code, watch: true })).rejects.toThrow("room_full");

  await ana.press("Host tools", "Readmit");
  await ana.dialog.getByLabel("Lock the room").uncheck();
  await expect(ana.feed).toContainText("The room is open again");
  await ben.press("Try again");
  await expect(ben.page.locator(".crowd .name")).toHaveText(["Zoe", "Ana", "Ben"]);
});

test("anyone can mute another player, and the mute outlasts a reload", async ({ party }) => {
  const { ana, zoe, code } = await party.pair();
  const ben = await party.friend(code, "Ben");
  await zoe.send("chat", { text: "earlier" });
  await ana.choosePlayer("Zoe");
  await expect(ana.button("Remove from the room")).toHaveCount(0);
  await ana.page.getByLabel("Mute for me").check();
  await ana.page.reload();
  await expect(ana.chat).toBeVisible();
  await zoe.send("chat", { text: "later" });
  await ben.send("chat", { text: "hello" });
  await expect(ana.feed.locator('[data-kind="chat"]')).toHaveText(["Ben hello"]);
  await expect(ana.page.locator(".announcer")).not.toContainText("later");
});

test("a public room filters rude chat", async ({ party }) => {
  const { ana } = await party.pair({ public: true });
  await ana.say("oh shit");
  await expect(ana.feed).toContainText("Ana oh ");
  await expect(ana.feed).not.toContainText("shit");
});

test("the big screen shows the game, takes no seat and never holds the answer", async ({ party }) => {
  const received = [];
  const record = (page) =>
    page.on("websocket", (socket) => socket.on("framereceived", (frame) => received.push(frame.payload)));
  const [tv, zoe] = await Promise.all([party.player({ prepare: record }), party.room({ words: ["otter"] })]);
  await tv.open(`r/${zoe.code}?screen`);
  const qr = tv.page.getByRole("img", { name: "QR code" });
  await expect(qr).toBeVisible();
  await zoe.send("start");
  await zoe.guess("T");
  await tv.seesWord("_TT__");
  await expect(tv.page.locator(".strip .player")).toHaveText(["Zoe host 20"]);
  expect(zoe.room.players).toHaveLength(1);
  expect(received.join()).toContain('"T","T"');
  expect(received.join()).not.toContain("OTTER");

  await tv.page.getByLabel("Show the code").uncheck();
  await expect(qr).toBeHidden();
  expect((await tv.page.locator("body").innerText()).replace(/\s/g, "")).not.toContain(zoe.code);
  await expect(tv.page).not.toHaveTitle(new RegExp(zoe.code));
});

test("a big screen gets back into a locked room, after a lost connection and after a reload", async ({ party }) => {
  const proxy = await party.proxy();
  const [tv, zoe] = await Promise.all([party.player({ root: proxy.url }), party.room({ words: ["otter"] })]);
  await tv.open(`r/${zoe.code}?screen`);
  await zoe.send("start");
  await tv.seesWord("_____");
  await zoe.send("lock");
  proxy.cut();
  await zoe.guess("T");
  proxy.mend();
  await tv.seesWord("_TT__");
  await tv.page.reload();
  await tv.seesWord("_TT__");
});

test("a stand-in is told so and may only keep the game going, and their tools close when the owner is back", async ({
  party,
}) => {
  const token = "the-token-of-the-owner-of-the-room";
  const settings = { words: ["otter"], turnSeconds: 0, keepHost: true };
  const [zoe, ana] = await Promise.all([party.enter({ type: "create", name: "Zoe", token, settings }), party.player()]);
  await ana.join(zoe.code, "Ana");
  await party.friend(zoe.code, "Ben");
  zoe.close();
  await expect(ana.toast).toContainText("You are standing in for Zoe");
  await expect(ana.page.getByRole("heading", { level: 1 })).toContainText("you are standing in");
  await expect(ana.button("Change the game")).toBeHidden();
  await expect(ana.button("Host tools")).toBeHidden();
  await ana.choosePlayer("Ben");
  await expect(ana.dialog.getByRole("button")).toHaveCount(1); // the one that closes it
  await ana.press("Close", "Start the game", "Host tools");
  await expect(ana.dialog.locator(":is(.button, input, select):visible")).toHaveText([
    "Pause",
    "Skip Ana’s turn",
    "Skip word",
  ]);
  await party.enter({ type: "resume", room: zoe.code, token });
  await expect(ana.dialog).toBeHidden();
  await expect(ana.button("Host tools")).toBeHidden();
});
