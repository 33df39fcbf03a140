import { once } from "node:events";
import WebSocket from "ws";
import { merged } from "../../web/app/net/merge.js";

/** Another player, on a bare socket: far cheaper than a browser. `send` resolves once the server has agreed. */
export class Friend {
  #socket;
  #lastId = 0;
  #awaited = new Map();

  static async enter(server, entry, headers) {
    const friend = new Friend(new WebSocket(`ws://127.0.0.1:${server.port}/ws`, { headers }));
    await once(friend.#socket, "open");
    await friend.send(entry.type, entry);
    return friend;
  }

  constructor(socket) {
    this.#socket = socket;
    socket.on("message", (data) => this.#receive(JSON.parse(data)));
  }

  #receive(message) {
    if (message.type === "welcome") Object.assign(this, { id: message.you, room: message.room, events: [] });
    if (message.type === "event") {
      this.room = merged({ ...this.room, ...message.patch }, message.merge ?? {});
      this.events.push(message.event);
    }
    if (message.board) this.board = message.board;
    const awaited = this.#awaited.get(message.id);
    if (message.type === "error") awaited?.reject(new Error(`${message.code}: ${message.message}`));
    else awaited?.resolve(message.result);
  }

  get code() {
    return this.room.code;
  }

  idOf(name) {
    return this.room.players.find((player) => player.name === name).id;
  }

  send(type, fields = {}) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...fields, type, id }));
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  async guess(letters) {
    for (const letter of letters) await this.send("guess", { letter });
  }

  /** The letters guessed in the room so far, as the server told them. */
  async guesses() {
    await this.send("ping");
    return this.events.filter((event) => event.kind === "guess").map((event) => event.letter);
  }

  close() {
    this.#socket.terminate();
  }
}
