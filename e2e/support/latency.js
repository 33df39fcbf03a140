import { setTimeout as delay } from "node:timers/promises";

const LATENCY_MS = 200;

/**
 * A slow link that moves in whole round trips, and counts them. What a browser sends is held back
 * until the browser has nothing left to do, and then goes all at once. So a busy machine makes a
 * trip longer, but does not add one.
 */
export class Latency {
  trips = 0;
  #held = [];

  /** For the proxy. `send` passes one request or message on, and may resolve when it has been answered. */
  hold = (send) => this.#held.push(send);

  /** Makes round trips until `goal`, a locator, is on the page. */
  async travelUntil(goal) {
    for (;;) {
      await this.#browserAtRest(goal.page());
      if (this.trips > 0 && (await goal.isVisible())) return;
      if (this.#held.length === 0) continue;
      this.trips++;
      await Promise.all(this.#held.splice(0).map((send) => send()));
    }
  }

  async #browserAtRest(page) {
    let seen;
    do {
      seen = this.#held.length;
      // The page answers when it has worked through its tasks. Before the first trip there is none to ask.
      if (this.trips > 0) await page.waitForFunction(() => location.protocol === "http:", null, { polling: 20 });
      await delay(LATENCY_MS);
    } while (seen !== this.#held.length);
  }
}
