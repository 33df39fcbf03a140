import { Party } from "./party.js";

/** A party on a fake clock, which both the server and the browsers go by. */
export class DatedParty extends Party {
  #now;
  #pages = [];

  constructor(browser, server, now) {
    super(browser, server);
    this.#now = now;
  }

  player(options) {
    const prepare = async (page) => {
      this.#pages.push(page);
      await page.clock.install({ time: this.#now });
      await options?.prepare?.(page);
    };
    return super.player({ timezoneId: "UTC", ...options, prepare });
  }

  /** Jumps ahead, as a phone does that has slept: each timer that was due fires once. Sockets are lost. */
  async moveTo(now) {
    this.#now = now;
    await this.server.restart("--now", now);
    for (const page of this.#pages) {
      await page.clock.fastForward(Date.parse(now) - (await page.evaluate(() => Date.now())));
    }
  }
}
