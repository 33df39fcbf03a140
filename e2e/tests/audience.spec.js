import { expect, test } from "../support/test.js";

test("the host opens the audience, and a viewer with no name plays its letter", async ({ party }) => {
  const { ana, zoe, code } = await party.hostedByAna({ words: ["otter"] });
  await zoe.send("leave");
  await ana.press("Change the game");
  await ana.page.getByRole("switch", { name: "Play against the audience" }).check();
  await ana.page.getByLabel("Time to vote").selectOption("120");
  await expect(ana.page.getByLabel("Link for the audience")).toHaveValue(new RegExp(`/r/${code}\\?watch$`));
  await ana.press("More");
  await ana.page.getByRole("switch", { name: "Close the seats" }).check();
  await ana.press("Close", "Start the game");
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
  await expect(viewer.turn).toHaveText("You voted for T");
  await viewer.key("E").click();
  await expect(ana.page.locator(".vote-chart li")).toHaveText(["1 E", "1 T"]);

  await viewer.open("");
  await viewer.open(`r/${code}?watch`);
  await expect(viewer.turn).toHaveText("You voted for E");
});

test.describe("behind a proxy", () => {
  test.use({ flags: "--trusted-proxies 127.0.0.1/32" });

  test("a hall's votes all count, and only the host sees those refused elsewhere", async ({ ownParty: party }) => {
    const { ana, zoe, code } = await party.hostedByAna({ words: ["otter"], audience: true, voteSeconds: 120 });
    await zoe.send("leave");
    const screen = await party.player();
    await screen.open(`r/${code}?screen`);
    await ana.press("Start the game");
    await expect(ana.turn).toHaveText("The audience is voting");

    const watch = { type: "join", room: code, watch: true };
    for (const letter of "z".repeat(12) + "e".repeat(18)) await (await party.enter(watch)).send("vote", { letter });
    for (let voter = 0; voter < 12; voter++) {
      const vote = (await party.enter(watch, { "X-Forwarded-For": "192.0.2.7" })).send("vote", { letter: "k" });
      await (voter < 10 ? vote : expect(vote).rejects.toThrow("rate_limited"));
    }
    await expect(ana.page.locator(".vote-chart li")).toHaveText(["18 E", "12 Z", "10 K"]);
    const refused = "2 refused (too many from one network)";
    await expect(ana.page.locator(".ballot > p")).toHaveText(`40 votes · ${refused} · 42 watching`);
    await expect(screen.page.locator(".ballot > p")).toHaveText("40 votes · 42 watching");
  });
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
  await expect(overlay.page.locator(".ballot > p")).toContainText("1 watching");
  await expect(overlay.page.getByRole("button")).toHaveCount(0);
  for (const selector of ["html", "body", ".big-screen"]) {
    await expect(overlay.page.locator(selector)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
});
