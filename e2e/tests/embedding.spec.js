// The game in a frame of another site, as on a school's course page.
import { once } from "node:events";
import { createServer } from "node:http";
import { Player } from "../support/player.js";
import { LAN_HOST } from "../support/programs.js";
import { School } from "../support/school.js";
import { test as base, expect } from "../support/test.js";

const test = base.extend({
  /** The origin of another site, whose every page frames the same path of the game. */
  courses: async ({ ownParty }, use) => {
    const site = createServer(({ url }, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(`<iframe src="${new URL(url, ownParty.server.url)}" width="800" height="700"></iframe>`);
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use(`http://${LAN_HOST}:${site.address().port}`);
    site.closeAllConnections();
    site.close();
  },
});

/** Where third-party cookies are blocked by a setting, Chrome also denies a frame its storage. */
function denyStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

async function openCoursePage(party, site, code) {
  const { page } = await party.player({ prepare: (page) => page.addInitScript(denyStorage) });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.setCookieControls", {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
  await page.goto(`${site}/r/${code}`);
  return page;
}

test("a pupil does homework in the school's frame, with no cookie and no storage", async ({ ownParty, courses }) => {
  await ownParty.server.restart("--embed-origins", courses);
  const school = await School.open(ownParty, undefined, ["Amie", "Bo"]);
  await school.give("Week 1", ["otter"], { spell: false });
  const page = await openCoursePage(ownParty, courses, school.code);
  const amie = new Player(page.frameLocator("iframe"));
  await school.signIn(amie, "Amie");
  const cookies = await amie.page.locator("html").evaluate(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: shows that the browser does block them
    document.cookie = "probe=1; SameSite=None; Secure";
    return document.cookie;
  });
  expect(cookies).toBe("");
  await amie.press("Start");
  await amie.guess("OT");

  await page.reload();
  await school.signIn(amie, "Amie");
  await amie.press("Go on");
  await amie.seesWord("OTT__");
  await amie.guess("ER");
  await amie.press("Finish");
  await expect(amie.page.getByText("1 out of 1")).toBeVisible();
  expect((await school.head.send("marks")).pupils[0].lists).toMatchObject([{ list: 1, right: 1, done: 1 }]);
});

test("a site that is not named cannot frame the game", async ({ ownParty, courses }) => {
  await ownParty.server.restart("--embed-origins", "https://moodle.example");
  await openCoursePage(ownParty, courses, (await ownParty.room()).code);
  await expect.poll(() => ownParty.pageErrors.join()).toContain("frame-ancestors");
  ownParty.pageErrors.length = 0;
});
