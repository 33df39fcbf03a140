import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";

/** The names of the sign-in's pictures, in the server's order. */
export const PICTURES =
  "dog apple car star tree fish cake rocket banana ball elephant house rainbow crown frog bicycle".split(" ");

const CLASS = { group: true, teacher: true, chat: false, gentle: true, title: "4B" };

/** A class, made over a socket. Its teacher stays there as `head`, unless a browser takes the seat. */
export class School {
  /** By pupil: the names of their two pictures. */
  pictures = {};
  #party;
  #token = randomUUID();
  #pupils;

  static async open(party, teacher, names) {
    const school = new School();
    school.#party = party;
    school.head = await party.enter({ type: "create", name: "Teacher", token: school.#token, settings: CLASS });
    school.code = school.head.code;
    await school.head.send("addPupils", { names });
    school.#pupils = (await school.head.send("marks")).pupils;
    for (const { name, pictures } of school.#pupils) school.pictures[name] = pictures.map((n) => PICTURES[n - 1]);
    if (teacher) await school.handTo(teacher);
    return school;
  }

  async handTo(teacher) {
    await teacher.open(`r/${this.code}#seat=${this.#token}`);
    await teacher.page.locator(".mark-book table").waitFor();
  }

  /** Homework, unless the settings name a lesson's mode. */
  give(title, words, settings = {}, due = undefined) {
    return this.head.send("giveList", { settings: { title, words, ...settings }, due });
  }

  /** From the class's names, on a page that shows them. */
  async signIn(tablet, name) {
    await tablet.press(name, ...this.pictures[name]);
    await expect(tablet.page.locator("h1")).toContainText(name);
    await tablet.button("Next pupil").waitFor();
  }

  /** A pupil on a bare socket. */
  pupil(name) {
    const { id, pictures } = this.#pupils.find((pupil) => pupil.name === name);
    return this.#party.enter({ type: "join", room: this.code, player: id, pictures });
  }

  /** `spellings` has what is typed for each word. The words must differ in length, by which they are told apart. */
  async doHomework(name, list, spellings) {
    const pupil = await this.pupil(name);
    await pupil.send("openList", { list });
    for (let left = pupil.board.work.of; left > 0; left--) {
      const word = Object.keys(spellings).find(({ length }) => length === pupil.board.work.mask.length);
      await pupil.send("solve", { list, word });
      await pupil.send("spell", { list, word: spellings[word] });
      await pupil.send("next", { list });
    }
    await pupil.send("leave");
  }
}
