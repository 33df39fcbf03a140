import { test as base, expect } from "@playwright/test";
import { Party } from "./party.js";
import { startServer } from "./server.js";

export { expect };

async function host(browser, server, use) {
  const party = new Party(browser, server);
  await use(party);
  await party.close();
  expect(party.pageErrors).toEqual([]);
}

export const test = base.extend({
  /** One server for all the tests of a worker, with the limits that it ships with. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  party: ({ browser, server }, use) => host(browser, server, use),

  /** The flags of `ownParty`'s server, separated by spaces. */
  flags: ["", { option: true }],

  /** A party with a server to itself, for tests that restart it, limit it or count its rooms. */
  ownParty: async ({ browser, flags }, use) => {
    const server = await startServer(...flags.split(" ").filter(Boolean));
    await host(browser, server, use).finally(() => server.stop());
  },
});
