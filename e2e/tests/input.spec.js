import { expect, test } from "../support/test.js";

test("a tap shows at once, and a double tap sends one guess", async ({ party }) => {
  const sent = [];
  let deliver;
  const holdGuesses = (page) =>
    page.routeWebSocket(/\/ws\b/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        const { type, letter } = JSON.parse(frame);
        if (type === "guess") sent.push(letter);
        if (letter === "O") deliver = () => server.send(frame);
        else server.send(frame);
      });
    });
  const { ana } = await party.solo({ words: ["otter"] }, { size: "phone", prepare: holdGuesses });
  await ana.key("O").tap();
  await expect(ana.key("O")).toHaveAttribute("data-state", "pending");
  await ana.key("O").tap();
  await ana.key("P").tap(); // a thumb that slipped
  await expect.poll(() => sent).toEqual(["O"]);
  deliver();
  await ana.seesWord("O____");
  await ana.key("O").tap({ force: true });
  await ana.guess("T");
  expect(sent).toEqual(["O", "T"]);
});

test("chat, shortcuts, an IME, digits and an open dialog guess nothing", async ({ party }) => {
  const { ana, zoe } = await party.solo({ words: ["otter"] });
  const { keyboard } = ana.page;
  await ana.chat.pressSequentially("abc");
  await ana.chat.blur();
  for (const keys of ["Control+r", "Meta+d", "Alt+f", "7", "?"]) await keyboard.press(keys);
  await ana.page.locator("body").dispatchEvent("keydown", { key: "k", isComposing: true });
  await ana.page.locator("body").dispatchEvent("keydown", { key: "m", keyCode: 229 });
  await ana.press("Menu");
  await expect(ana.dialog).toBeVisible();
  await keyboard.press("n");
  await keyboard.press("Escape");
  await keyboard.press("o");
  await ana.seesWord("O____");
  expect(await zoe.guesses()).toEqual(["O"]);
});

test("a tap outside a dialog closes it, unless it holds a form", async ({ party }) => {
  const { ana } = await party.solo({ words: ["otter"] }, { size: "phone" });
  const tapOutside = () => ana.page.touchscreen.tap(195, 100);
  await ana.press("Menu");
  await ana.dialog.getByText("Take turns").tap();
  await expect(ana.dialog).toBeVisible();
  await tapOutside();
  await expect(ana.dialog).toHaveCount(0);
  await ana.choosePlayer("Ana");
  await ana.dialog.getByRole("textbox").fill("Anita");
  await tapOutside();
  await ana.press("Rename");
  await expect(ana.page.locator(".strip .name")).toHaveText(["Anita"]);
});

test("letter keys can be switched off", async ({ party }) => {
  const { ana, zoe } = await party.solo({ words: ["otter"] });
  await ana.press("Menu");
  await ana.page.getByLabel("Letter keys guess").uncheck();
  await ana.press("Close");
  await ana.page.keyboard.press("z");
  await ana.guess("O");
  expect(await zoe.guesses()).toEqual(["O"]);
});

for (const { language, word, typed, board } of [
  { language: "fr", word: "élève", typed: "é", board: "É_È_E" },
  { language: "tr", word: "kısmi", typed: "i", board: "____İ" },
  { language: "de", word: "Straße", typed: "ß", board: "____ẞ_" },
]) {
  test(`typing ${typed} in ${language} plays the right key`, async ({ party }) => {
    const { ana } = await party.solo({ language, words: [word] });
    await ana.page.locator("body").dispatchEvent("keydown", { key: typed });
    await ana.seesWord(board);
  });
}

test("a guess out of turn, or from another alphabet, says why it is refused", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] });
  await zoe.send("start");
  await ana.key("A").click({ force: true });
  await expect(ana.toast).toHaveText("Zoe’s turn");
  await zoe.guess("O");
  await expect(ana.turn).toHaveText("Your turn");
  await ana.page.locator("body").dispatchEvent("keydown", { key: "ж" });
  await expect(ana.toast).toHaveText("That letter is not in this alphabet.");
  await expect(ana.chances).toHaveText("6 chances left");
});

test("a half-typed message, its focus and the feed's scroll survive events", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] });
  await ana.chat.fill("half a thou");
  for (let i = 0; i < 8; i++) await zoe.send("chat", { text: `${i} ${"la ".repeat(80)}` });
  await expect(ana.feed.locator('[data-kind="chat"]')).toHaveCount(8);
  const oldest = ana.feed.getByText("Ana joined");
  await oldest.scrollIntoViewIfNeeded();
  await zoe.send("start");
  await zoe.guess("O");
  await zoe.send("chat", { text: "la ".repeat(80) });
  await expect(ana.feed.locator('[data-kind="chat"]')).toHaveCount(9);
  await expect(ana.chat).toBeFocused();
  await expect(ana.chat).toHaveValue("half a thou");
  await expect(oldest).toBeInViewport();
});

test("a message that is refused is not lost", async ({ party }) => {
  const { ana } = await party.pair();
  await ana.say("a".repeat(281));
  await expect(ana.toast).toHaveText("A message has at most 280 characters.");
  await expect(ana.chat).toHaveValue("a".repeat(281));
  const oneHugeCharacter = `a${"\u{e0100}".repeat(70_000)}`;
  await ana.say(oneHugeCharacter);
  await expect(ana.toast).toHaveText("That is too large to send.");
  await expect(ana.chat).toHaveValue(oneHugeCharacter);
  await ana.say("🦦".repeat(280));
  await expect(ana.feed).toContainText(`Ana ${"🦦".repeat(280)}`);
});

test("hostile names, chat and clues are shown as text", async ({ party }) => {
  const markup = '<img src=x onerror="alert(1)"><b>{name} $& %s</b>';
  const { ana, zoe, code } = await party.pair({ words: [{ word: "otter", clue: markup }] });
  const name = "<script>{n}$'</script>";
  const eve = await party.friend(code, name);
  await eve.send("chat", { text: markup });
  await zoe.send("start");
  await expect(ana.feed).toContainText(`${name} joined`);
  await expect(ana.feed).toContainText(`${name} ${markup}`);
  await expect(ana.page.locator(".clue")).toHaveText(`Clue: ${markup}`);
  await ana.choosePlayer(name);
  await expect(ana.dialog.getByRole("heading")).toHaveText(name);
  await expect(ana.page.locator('body script, img[src="x"]')).toHaveCount(0);
});
