// Turns on one shared word. This is what the page draws unless a mode says otherwise.

/** @type {import("./mode.js").Mode} */
export const classic = {
  card: {
    picture: "M3 9h12v15H3zM33 9h12v15H33zM19 24h10M6.5 20l2.5-7 2.5 7M39 13v7M36.5 13h5",
    takesTurns: true,
    preset: { chances: 6, turnSeconds: 30 },
  },
};
