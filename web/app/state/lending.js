// A teacher's device that is in pupils' hands. Until its PIN is typed, it opens nothing but that class's sign-in.
import { load, save } from "./storage.js";

/** @typedef {{ room?: string, pin?: string, wrong?: number, waitUntil?: number }} Loan */

export const currentLoan = () => load("loan", /** @type {Loan} */ ({}));

/** @param {Loan} loan Empty once the teacher has the device back. @returns {boolean} Whether it will outlast the page. */
export const keepLoan = (loan) => save("loan", loan);

/** Tells of a loan that another tab begins or ends. @param {() => void} listener */
export const onLoanElsewhere = (listener) =>
  addEventListener("storage", ({ key }) => key === "hangmand.loan" && listener());
