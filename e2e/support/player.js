import { expect } from "@playwright/test";

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  desktop: { width: 1440, height: 900 },
};

/** One person's page, in the words of the game. */
export class Player {
  constructor(page, root) {
    this.page = page;
    this.root = root;
    this.turn = page.locator(".turn h2");
    this.headline = page.locator(".result h2");
    this.chances = page.locator(".chances");
    this.feed = page.locator(".feed");
    this.toast = page.locator(".toast");
    this.connection = page.locator(".connection");
    this.dialog = page.getByRole("dialog");
    this.chat = page.getByLabel("Message");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  key(letter) {
    return this.page.locator(".key").getByText(letter, { exact: true });
  }

  open(path = "") {
    return this.page.goto(this.root + path);
  }

  async press(...buttons) {
    for (const name of buttons) await this.button(name).click();
  }

  /** Taps a control, waits for `between`, and taps the same spot again: 150 ms later, as the page sees it. */
  async doubleTap(control, between) {
    await control.tap({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await between?.();
    await this.page.evaluate(() => {
      window.tapGap = 150;
    });
    await this.page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
    await this.page.evaluate(() => {
      window.tapGap = 1000;
    });
  }

  /** Answers the question that comes before a loss. */
  agree(deed) {
    return this.page.getByRole("alertdialog").getByRole("button", { name: deed }).click();
  }

  /** The button is in one of two places, by whether somebody is waiting. */
  quickMatch() {
    return this.page.getByRole("button", { name: /^Quick match/ }).click();
  }

  /** Opens "Change the game", and in it the choice of words. */
  async openWords() {
    await this.press("Change the game");
    await this.dialog.locator("summary", { hasText: "Words" }).click();
  }

  /** Opens the dialog that takes a list of the host's own. */
  async openOwnList() {
    await this.openWords();
    await this.press("Use my own list");
  }

  /** Picks a game by the name on its card. */
  async pickGame(name) {
    await this.press("Change the game");
    await this.dialog.getByRole("radio", { name, exact: true }).check();
    await this.press("Done");
  }

  /** Writes a word for the next match. */
  async writeWord(word, clue = "") {
    await this.page.locator(".own-word:visible").click();
    await this.dialog.getByLabel("Your word or phrase").fill(word);
    await this.dialog.getByLabel("Clue").fill(clue);
    await this.press("Add it to the match");
    await expect(this.dialog).toBeHidden();
  }

  async pasteList(text, use = "Play these words") {
    await this.page.getByLabel("Paste a list").fill(text);
    await this.press("Check the list", use);
  }

  async roomCode() {
    await this.page.waitForURL(/\/r\/\w+$/);
    return this.page.url().split("/").pop();
  }

  async askToJoin(code, name) {
    await this.open(`r/${code}`);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join the game");
  }

  async join(code, name) {
    await this.askToJoin(code, name);
    await expect(this.page.locator(".room")).toBeVisible();
  }

  /** Resolves to the new room's code. */
  async create(name) {
    await this.open();
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Play with friends");
    return this.roomCode();
  }

  /** Each click waits for our turn, since a key is disabled until then. */
  async guess(letters) {
    for (const letter of letters) {
      await this.key(letter).click();
      await expect(this.key(letter)).toHaveAttribute("data-state", /hit|miss/);
    }
  }

  /** Plays a word that the test does not know, until it is found or lost. */
  async playOut() {
    const done = this.page.locator(".board[data-outcome]");
    await this.page.locator(".key").first().waitFor();
    for (const letter of await this.page.locator(".keyboard .key").allTextContents()) {
      await this.guess(letter);
      // A key shows its answer at once, and the rest of the board in the next frame.
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      if (await done.count()) return done.getAttribute("data-outcome");
    }
  }

  /** Types the whole word, as a person would: the letters that are on the board already are passed over. */
  async solve(word) {
    await this.page.locator(".turn .solve").click();
    await this.page.keyboard.type(word);
    await this.page.locator(".solve-bar .button").click();
  }

  /** Opens the debrief, which holds the page's verdict on fair play. */
  async fairPlay() {
    await this.press("Debrief");
    return this.dialog.locator(".fair-play");
  }

  async say(text) {
    await this.chat.fill(text);
    await this.chat.press("Enter");
  }

  async choosePlayer(name) {
    await this.page.locator(".player:visible", { hasText: name }).click();
    await expect(this.dialog).toBeVisible();
  }

  /** Waits until the tiles read like this, with "_" for a blank one. */
  seesWord(pattern) {
    return expect(this.page.locator(".word .tile")).toHaveText([...pattern].map((cell) => (cell === "_" ? "" : cell)));
  }
}
