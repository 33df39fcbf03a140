import { expect, test } from "../support/test.js";

async function rename(ana, from, to) {
  await ana.choosePlayer(from);
  await ana.dialog.getByRole("textbox").fill(to);
  await ana.press("Rename");
  await expect(ana.dialog).toHaveCount(0);
}

test("after a rename, Back and Quick match return to the same seat", async ({ ownParty }) => {
  const ana = await ownParty.player();
  await ana.open();
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.quickMatch();
  await rename(ana, "Ana", "Anita");
  await ownParty.enter({ type: "join", room: ana.page.url().split("/").pop(), name: "Zoe" });
  await ana.page.goBack();
  await ana.page.getByLabel("Your name").fill("Anita B");
  await ana.quickMatch();
  await expect(ana.page.locator(".roster .name")).toHaveText(["Anita", "Zoe"]);
});

test("a readmitted player returns under the name that they had last", async ({ party }) => {
  const { ana, zoe } = await party.pair();
  const player = zoe.idOf("Ana");
  await zoe.send("rename", { player, name: "Anita" });
  await expect(ana.feed).toContainText("Anita");
  await zoe.send("kick", { player });
  await expect(ana.button("Try again")).toBeVisible();
  await zoe.send("readmit", { player });
  await ana.press("Try again");
  await expect(ana.page.locator(".roster .name")).toHaveText(["Zoe", "Anita"]);
});

test("the punctuation that a messenger takes for part of an invite does no harm", async ({ party }) => {
  const [ana, zoe] = await Promise.all([party.player(), party.room()]);
  for (const ending of [".", ")!", "%E3%80%82"]) {
    await ana.open(`r/${zoe.code}${ending}`);
    await expect(ana.page.getByRole("heading", { level: 2 })).toContainText("Zoe");
  }
  await ana.open(`r/${zoe.code}?screen.`);
  await expect(ana.page.locator(".big-screen")).toBeVisible();
});
