// Reads a class out of its room.
/** @import { ClassList, ListMark, PupilMarks, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { dateName, t } from "../i18n/i18n.js";
import { localDate } from "../state/calendar.js";

/**
 * In the order of a register.
 * @template {{ name: string }} Pupil
 * @param {Pupil[]} pupils
 */
export const byName = (pupils) =>
  [...pupils].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/**
 * @param {Room} room
 * @param {number | undefined} number
 */
export const findList = ({ lists }, number) => lists?.find((list) => list.number === number);

/** @param {Room} room */
export const newestFirst = ({ lists = [] }) => [...lists].reverse();

/** @param {ClassList} list */
export const titleOf = (list) => list.title || t("class.listNumber", { n: list.number });

/** @param {number} moment */
export const dayName = (moment) => dateName(localDate(new Date(moment)));

/**
 * Whether it can be done as homework now.
 * @param {Session} session
 * @param {ClassList} list
 */
export const isOpen = (session, { open, due }) => Boolean(open) && (!due || session.now() < due);

/**
 * @param {Session} session
 * @param {ClassList} list
 */
export function describeState(session, list) {
  if (isOpen(session, list)) return list.due ? t("class.due", { date: dayName(list.due) }) : t("class.open");
  return t(list.lesson && !list.open ? "class.lesson" : "class.closed");
}

/** Whether the teacher has started the lesson, and not yet ended it. @param {Room} room */
export const lessonHasBegun = ({ lesson, match }) => Boolean(lesson) && !match.fresh;

/**
 * Undefined for a list that they have not started.
 * @param {PupilMarks} pupil
 * @param {ClassList} list
 * @returns {ListMark | undefined}
 */
export const markOn = (pupil, list) => pupil.lists.find((mark) => mark.list === list.number);

/**
 * Those who have not started the newest list come first, and then those who have not finished it.
 * @param {PupilMarks[]} pupils
 * @param {ClassList | undefined} newest
 */
export function laggardsFirst(pupils, newest) {
  /** @param {PupilMarks} pupil */
  function stage(pupil) {
    const mark = newest && markOn(pupil, newest);
    return mark ? (mark.done < newest.words ? 1 : 2) : 0;
  }
  return [...pupils].sort((a, b) => stage(a) - stage(b));
}
