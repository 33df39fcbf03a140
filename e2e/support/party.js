import { randomUUID } from "node:crypto";
import { Friend } from "./friend.js";
import { Player, SIZES } from "./player.js";
import { startProxy } from "./proxy.js";
import { Tab } from "./tabs.js";

/** The people of one test or script, in browsers and on sockets, around one server. */
export class Party {
  /** Uncaught errors and breaches of the content security policy, on any page. */
  pageErrors = [];
  /** A failed test's tabs are not wiped, so that its report shows what was on them. */
  failed = false;
  #browser;
  #spares;
  #guests = [];

  /** Without `spares`, every player gets a new tab. */
  constructor(browser, server, spares) {
    this.#spares = spares;
    this.#browser = browser;
    this.server = server;
  }

  /** Someone with a browser of their own. `root` is the address by which they reach the app; `prepare` gets their page before it loads. */
  async player({ size = "desktop", root = this.server.url, prepare, ...options } = {}) {
    const phone = size !== "desktop";
    const device = {
      viewport: SIZES[size],
      hasTouch: phone,
      isMobile: phone,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    };
    const spares = prepare || root !== this.server.url ? undefined : this.#spares;
    const tab = spares?.take(device) ?? (await Tab.open(this.#browser, device));
    this.#guests.push({ close: () => (spares && !this.failed ? spares.giveBack(tab) : tab.close()) });
    tab.onError = (error) => this.pageErrors.push(error);
    await prepare?.(tab.page);
    return new Player(tab.page, root);
  }

  async proxy(options) {
    const proxy = await startProxy(this.server, options);
    this.#guests.push(proxy);
    return proxy;
  }

  async enter(entry, headers) {
    const friend = await Friend.enter(this.server, entry, headers);
    this.#guests.push(friend);
    return friend;
  }

  friend(code, name) {
    return this.enter({ type: "join", room: code, name });
  }

  /** A room hosted by Zoe, on a socket. It has no clock, so a slow machine changes nothing. */
  room(settings = {}) {
    return this.enter({ type: "create", name: "Zoe", settings: { turnSeconds: 0, inOrder: true, ...settings } });
  }

  /** Ana in a browser, with Zoe as host and first in turn. */
  async pair(settings, options) {
    const [zoe, ana] = await Promise.all([this.room(settings), this.player(options)]);
    await ana.join(zoe.code, "Ana");
    await zoe.send("ping");
    return { ana, zoe, code: zoe.code };
  }

  /** The same, with Ana as host. */
  async hostedByAna(settings, options) {
    const pair = await this.pair(settings, options);
    await pair.zoe.send("makeHost", { player: pair.zoe.idOf("Ana") });
    return pair;
  }

  /** A room with a teacher that is no class, as earlier releases made them, and its teacher in a browser. */
  async plainClass(settings, options) {
    const token = randomUUID();
    const lesson = {
      teacher: true,
      playOnce: true,
      inOrder: true,
      gentle: true,
      filter: true,
      chat: false,
      turnSeconds: 0,
      ...settings,
    };
    const [made, teacher] = await Promise.all([
      this.enter({ type: "create", name: "Teacher", token, settings: lesson }),
      this.player(options),
    ]);
    await teacher.open(`r/${made.code}#seat=${token}`);
    await teacher.page.locator(".room").waitFor();
    return { teacher, code: made.code };
  }

  /** Ana alone in a round, so that every turn is hers. Zoe has left her seat, and watches. */
  async solo(settings, options) {
    const { ana, zoe, code } = await this.pair(settings, options);
    await zoe.send("start");
    await zoe.send("leave");
    await zoe.send("join", { room: code, watch: true });
    await ana.turn.getByText("Your turn").waitFor();
    return { ana, zoe, code };
  }

  async close() {
    await Promise.all(this.#guests.splice(0).map((guest) => guest.close()));
  }
}
