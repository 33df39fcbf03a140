import { chromium } from "@playwright/test";
import { Party } from "../support/party.js";
import { chromiumOptions } from "../support/programs.js";
import { startServer } from "../support/server.js";

/** Runs a script with a server and a browser of its own. */
export async function withParty(script) {
  const server = await startServer();
  const browser = await chromium.launch(chromiumOptions());
  const party = new Party(browser, server);
  try {
    await script(party);
    if (party.pageErrors.length > 0) throw new Error(party.pageErrors.join("\n"));
  } finally {
    await party.close();
    await browser.close();
    await server.stop();
  }
}
