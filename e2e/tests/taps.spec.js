import { expect, test } from "../support/test.js";

/** Ana hosts, on a phone. `sent` lists her commands; `flush` resolves once all that she has sent is in it. */
async function hostOnPhone(party, settings) {
  const sent = [];
  const prepare = (page) =>
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).type)));
  const pair = await party.hostedByAna({ words: ["otter", "badger"], ...settings }, { size: "phone", prepare });
  async function commands() {
    // Commands go in order, so this line arrives after any that a stray tap has sent.
    await pair.ana.page.locator(".chat input").evaluate((input) => {
      input.value = "last";
      input.form.requestSubmit();
    });
    await expect.poll(() => sent).toContain("chat");
    return sent.filter((type) => !["join", "ping", "chat"].includes(type));
  }
  return { ...pair, commands };
}

test("the second tap of a double tap presses nothing, whatever has come to lie beneath it", async ({ party }) => {
  const { ana, zoe, commands } = await hostOnPhone(party);
  await zoe.send("leave");
  const countClicks = () => document.body.addEventListener("click", () => document.body.dataset.clicks++);
  await ana.page.evaluate(() => {
    document.body.dataset.clicks = 0;
  });
  await ana.page.evaluate(countClicks);
  await ana.doubleTap(ana.button("Start the game"), () => expect(ana.turn).toHaveText("Your turn"));
  expect(await commands()).toEqual(["start"]);
  await expect(ana.page.locator("body")).toHaveAttribute("data-clicks", "1");
});

test("a double tap on a switch moves it once, and one in a dialog reaches nothing behind it", async ({ party }) => {
  const { ana, zoe, commands } = await hostOnPhone(party);
  await zoe.send("leave");
  await ana.press("Start the game", "Host tools");
  await ana.doubleTap(ana.dialog.getByText("Lock the room"));
  await expect(ana.page.getByLabel("Lock the room")).toBeChecked();
  await ana.doubleTap(ana.button("Easy bot"), () => expect(ana.dialog).toHaveCount(0));
  expect(await commands()).toEqual(["start", "lock", "addBot"]);
});

test("a double tap on Readmit readmits one", async ({ party }) => {
  const { ana, zoe, code } = await party.pair({}, { size: "phone" });
  for (const name of ["Bo", "Cy"]) await zoe.send("kick", { player: (await party.friend(code, name)).id });
  await zoe.send("makeHost", { player: zoe.idOf("Ana") });
  await ana.press("Host tools");
  const readmit = ana.button("Readmit");
  await ana.doubleTap(readmit.last(), () => expect(readmit).toHaveCount(1));
  await ana.page.getByLabel("Lock the room").tap();
  await expect.poll(() => zoe.room.locked).toBe(true);
  expect(zoe.room.kicked).toHaveLength(1);
});

test("a second tap does not focus the control that has come to lie beneath it", async ({ party }) => {
  const { ana } = await party.pair({}, { size: "phone" });
  const coverWithField = () =>
    ana.page.evaluate(() => {
      const field = Object.assign(document.createElement("input"), { id: "newcomer" });
      Object.assign(field.style, { position: "fixed", inset: 0, height: "100%", zIndex: 9 });
      document.body.append(field);
    });
  await ana.doubleTap(ana.button("QR code"), coverWithField);
  await expect(ana.page.locator("#newcomer")).not.toBeFocused();
  await ana.page.locator("#newcomer").tap();
  await expect(ana.page.locator("#newcomer")).toBeFocused();
});

test("a button whose command is still on its way sends no second one", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.hostedByAna({}, { root: proxy.url });
  await ana.press("Host tools");
  await expect(ana.dialog).toBeVisible();
  proxy.cut();
  await ana.press("Easy bot", "Easy bot");
  proxy.mend();
  await expect(ana.dialog).toHaveCount(0);
  await ana.say("last");
  await expect.poll(() => zoe.events.at(-1).text).toBe("last");
  expect(zoe.room.players.filter((player) => player.bot)).toHaveLength(1);
});

test("the debrief closes when the next round starts", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter", "badger"] });
  await zoe.send("start");
  await zoe.guess("T");
  await zoe.send("skipWord");
  await ana.press("Debrief");
  await expect(ana.dialog).toBeVisible();
  await zoe.send("start");
  await expect(ana.dialog).toHaveCount(0);
});

test("Back closes the chat, and only then leaves the room", async ({ party }) => {
  const { ana } = await party.pair({}, { size: "phone" });
  const toggle = ana.page.locator(".panel-toggle");
  await toggle.tap();
  await ana.chat.fill("half a thou");
  await ana.page.goBack();
  await expect(ana.chat).toBeHidden();
  await toggle.tap();
  await expect(ana.chat).toHaveValue("half a thou");
  await toggle.tap();
  await expect(ana.chat).toBeHidden();
  await ana.page.goBack();
  await expect(ana.page.locator(".room")).toHaveCount(0);
});

test("Back closes a dialog, and a dialog that was closed costs no extra Back", async ({ party }) => {
  const ana = await party.player({ size: "phone" });
  await ana.create("Ana");
  await ana.press("Menu");
  await expect(ana.dialog).toBeVisible();
  await ana.page.goBack();
  await expect(ana.dialog).toHaveCount(0);
  await ana.press("Menu", "Close", "Host tools", "Close");
  await ana.page.goBack();
  await expect(ana.button("Play with friends")).toBeVisible();
});

test("the chat still closes by its button after a dialog was opened above it", async ({ party }) => {
  const { ana } = await party.pair({}, { size: "phone" });
  await ana.press("Menu", "Close", "Players and chat", "Menu", "Close", "Players and chat");
  await expect(ana.chat).toBeHidden();
  await expect(ana.page.locator(".lobby")).toBeVisible();
});

test("“I know it!” closes the chat, which would hide the keys", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"], buzz: true }, { size: "phone" });
  await zoe.send("start");
  await ana.press("Players and chat");
  await ana.chat.fill("is it");
  await ana.press("I know it!", "O", "T");
  await ana.seesWord("OT___");
  await ana.press("Players and chat");
  await expect(ana.chat).toHaveValue("is it");
});

test("giving up a seat offline says that nothing happened, and nothing happens later", async ({ party }) => {
  const proxy = await party.proxy();
  const { ana, zoe } = await party.pair({}, { root: proxy.url });
  await ana.press("Menu", "Leave");
  proxy.cut();
  await expect(ana.connection).toContainText("Reconnecting");
  await ana.press("Give up my seat");
  await expect(ana.toast).toContainText("nothing happened");
  await ana.press("Close");
  proxy.mend();
  await ana.say("still here");
  await expect.poll(() => zoe.events.at(-1).text).toBe("still here");
  expect(zoe.events.map(({ kind }) => kind)).not.toContain("left");
});
