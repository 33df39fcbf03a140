import { test as base, expect } from "@playwright/test";
import { DatedParty } from "./dated.js";
import { Party } from "./party.js";
import { startDatedServer, startServer } from "./server.js";
import { SpareTabs } from "./tabs.js";

export { expect };

async function host(party, use) {
  await use(party);
  party.failed = test.info().errors.length > 0;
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

  spareTabs: [({ server }, use) => use(new SpareTabs(server)), { scope: "worker" }],

  party: ({ browser, server, spareTabs }, use) => host(new Party(browser, server, spareTabs), use),

  /** The flags of `ownParty`'s server, separated by spaces. */
  flags: ["", { option: true }],

  /** A party with a server to itself, for tests that restart it, limit it or count its rooms. */
  ownParty: async ({ browser, flags }, use) => {
    const server = await startServer(...flags.split(" ").filter(Boolean));
    await host(new Party(browser, server), use).finally(() => server.stop());
  },

  /** When `datedParty` begins. */
  now: ["2027-03-26T18:00:00Z", { option: true }],

  /** A party whose server and browsers share a clock that the test moves. */
  datedParty: async ({ browser, now }, use) => {
    const server = await startDatedServer(now);
    await host(new DatedParty(browser, server, now), use).finally(() => server.stop());
  },
});
