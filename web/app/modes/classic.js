// Turns on one shared word. This is what the page draws unless a mode says otherwise.

/** @type {import("./mode.js").Mode} */
export const classic = {
  card: {
    picture: "M1 6h15v20H1zM32 6h15v20H32zM20 26h8M5 21l3.5-10L12 21M6.5 18h4M39.5 11v10M36 11h7",
    takesTurns: true,
    preset: () => ({ chances: 6, turnSeconds: 30 }),
  },
};
