import { expect, test } from "../support/test.js";

test("the host opens the audience, and a viewer with no name plays its letter", async ({ party }) => {
  const { ana, zoe, code } = await party.hostedByAna({ words: ["otter"], mode: "vote" });
  await zoe.send("leave");
  await ana.page.getByRole("checkbox", { name: "Play against the audience" }).check();
  await expect(ana.page.getByRole("radio", { name: "Classic" })).toBeChecked();
  await ana.page.getByLabel("Time to vote").selectOption("120");
  await expect(ana.page.getByLabel("Link for the audience")).toHaveValue(new RegExp(`/r/${code}\\?watch$`));
  await ana.page.getByRole("switch", { name: "Close the seats" }).check();
  await ana.press("Start the game");
  await ana.guess("O");
  await expect(ana.turn).toHaveText("The audience is voting");

  const viewer = await party.player({ size: "small" });
  await viewer.open(`r/${code}`);
  await expect(viewer.page.getByText("Every seat is taken")).toBeVisible();
  await expect(viewer.page.getByLabel("Your name")).toBeHidden();
  await viewer.press("Join the audience");
  await expect(viewer.turn).toHaveText("Vote for a letter");
  await expect(viewer.key("M")).toBeInViewport({ ratio: 1 });
  await viewer.key("E").click();
  await expect(viewer.turn).toHaveText("You voted for E");
  await viewer.page.keyboard.press("t");
  await expect(viewer.key("T")).toHaveAttribute("data-state", "chosen");

  await zoe.send("join", { room: code, watch: true });
  await zoe.send("vote", { letter: "t" });
  for (const { page } of [viewer, ana]) {
    await expect(page.locator(".vote-chart li")).toHaveText(["2 T"]);
    await expect(page.locator(".ballot > p")).toHaveText("2 votes · 2 watching");
  }
  await viewer.page.reload();
  await expect(viewer.key("T")).toHaveAccessibleName("T, 2 votes");
});

test("the overlay shows the ballot and its result on no background", async ({ party }) => {
  const zoe = await party.room({ words: ["otter"], audience: true, voteSeconds: 2 });
  const [overlay, fan] = await Promise.all([
    party.player({ colorScheme: "dark" }),
    party.enter({ type: "join", room: zoe.code, watch: true }),
  ]);
  await overlay.open(`r/${zoe.code}?overlay`);
  await zoe.send("start");
  await expect(overlay.turn).toHaveText("Zoe’s turn");
  await zoe.guess("O");
  await fan.send("vote", { letter: "t" });
  await overlay.seesWord("OTT__");
  await expect(overlay.page.locator(".vote-chart li")).toHaveText(["1 T"]);
  await expect(overlay.page.locator(".ballot > p")).toContainText("2 watching");
  await expect(overlay.page.getByRole("button")).toHaveCount(0);
  for (const selector of ["html", "body", ".big-screen"]) {
    await expect(overlay.page.locator(selector)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
});
