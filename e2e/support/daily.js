import { expect } from "./test.js";

const RARE_FIRST = "QZXJKVWFYBGHMPDUCLSNTROIAE";

export const todayButton = (player) => player.page.getByRole("button", { name: /^Today’s word/ });

/** Somebody on a socket learns a day's English word by playing it out. */
export async function wordOf(party, daily) {
  const friend = await party.room({ daily });
  await friend.send("start");
  for (const letter of RARE_FIRST) if (!friend.board?.word) await friend.guess(letter);
  return friend.board.word;
}

/** The keys that find a word after some misses. Six lose it. */
export function keysFor(word, misses = 0) {
  const wrong = [...RARE_FIRST].filter((letter) => !word.includes(letter)).slice(0, misses);
  return misses < 6 ? [...wrong, ...new Set(word.match(/[A-Z]/g))] : wrong;
}

/** Plays the board that is open, or about to be. */
export async function play(player, word, misses) {
  await player.guess(keysFor(word, misses));
  await expect(player.page.locator(".miss-chart")).toBeVisible();
}

/** A member on a socket, who can come back on any day and play its word. */
export async function socketMember(party, room, name) {
  const secret = `${name} `.padEnd(32, "x").replaceAll(" ", "-");
  const friend = await party.enter({ type: "join", room, name, secret });
  return {
    friend,
    async play(date, word, misses) {
      const own = await party.enter({ type: "create", name, secret, settings: { daily: date, language: "en" } });
      await own.guess(keysFor(word, misses));
      await own.send("shareDay", { secret, date, language: "en", room });
    },
  };
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function copied(player) {
  await player.press("Copy");
  await expect(player.page.getByRole("status").getByText("Copied.")).toBeVisible();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/** Has the browser hold these values when the page first loads, as an earlier visit would have left them. */
export const withStored = (stored) => (page) =>
  page.addInitScript((all) => {
    for (const [key, value] of Object.entries(all)) localStorage[`hangmand.${key}`] ??= JSON.stringify(value);
  }, stored);
