// Online results, names, codes and drafts belong to a player, not to a browser.
import { company, deploy, field, invite, join, PASSWORD, playChess, signIn, signUp, test } from "../support/online";
import { Player } from "../support/player";
import { expect } from "../support/test";

test.use({ expectedErrors: /status of 40[13]|api\/v1/ });

/** The host, as Ada, loses a game of chess to Bo. */
async function foolsMate(host: Player, guest: Player) {
  await join(guest, await invite(host, "Chess"));
  await playChess([host, guest], "f3 e5 g4 Qh4");
  for (const side of [host, guest]) await side.result.waitFor();
}

async function expectChessResults(player: Player, ...rows: RegExp[]) {
  await player.page.goto("leaderboard#chess");
  await player.page.getByRole("heading", { name: "Every game" }).waitFor();
  await expect(player.rows("Every game")).toHaveText(rows);
}

async function signOut(player: Player) {
  await player.page.goto("account");
  await player.press("Sign out");
}

const everythingKept = ({ page }: Player) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test("results leave at sign-out, and each person's own come back at sign-in", async ({ context, player, friend }) => {
  await signUp(player, "Ada");
  await signUp(friend, "Bo");
  await foolsMate(player, friend);
  await expectChessResults(player, /Lost/);
  await player.rows("Every game").getByRole("link", { name: "Review" }).click();
  await player.page.waitForURL(/chess#/);
  const other = new Player(await context.newPage());
  await signOut(other);
  await expect(player.title).toHaveText("That game is not here");
  expect(await everythingKept(player)).not.toContain("Ada");
  await expectChessResults(player);

  await signIn(player, "Bo");
  await other.control("Sign out").waitFor();
  await expect(other.page.getByText("You are signed out.")).toHaveCount(0);
  await expectChessResults(player, /Won/);
  await player.page.goto("friends");
  await expect(field(player, "Your name")).toHaveValue("Bo");
  await signOut(player);
  await signIn(player, "Ada");
  await player.control("Sign out").waitFor();
  await expectChessResults(player, /Lost/);
});

test("another tab drops a recovery code and a fleet when their owner signs out", async ({
  context,
  page,
  player,
  server,
}) => {
  await server.call("/account", undefined, { name: "Bo", password: PASSWORD });
  await page.goto("account");
  await field(player, "Name").fill("Ada");
  await field(player, "Password").fill(PASSWORD);
  await player.press("Create account");
  const code = await page.getByLabel("Recovery code").inputValue();
  await page.reload();
  await expect(page.getByLabel("Recovery code")).toHaveValue(code);
  const [placing, other] = [new Player(await context.newPage()), new Player(await context.newPage())];
  await invite(placing, "4×4");
  await placing.type("A1 A3");
  await expect.poll(() => everythingKept(placing)).toContain("A1-A3");
  await deploy(placing, "C1 C2");
  await expect(placing.title).toHaveText("Your fleet is ready");

  await signOut(other);
  await signIn(other, "Bo");
  await page.getByText("You are signed in as Bo").waitFor();
  await expect(company(placing)).toContainText("You are watching");
  expect(await everythingKept(player)).not.toContain(code);
  expect(await everythingKept(placing)).not.toContain("A1-A3");
});

test("someone who signs in is asked about a guest's games, and the guest can leave", async ({
  page,
  player,
  friend,
  server,
}) => {
  await server.call("/account", undefined, { name: "Cy", password: PASSWORD });
  await foolsMate(player, friend);
  await invite(player, "Words");
  await signIn(player, "Cy");
  await expect(page.getByRole("alert")).toContainText("First say whether");
  await signIn(player, "Cy", PASSWORD, "They are not mine");
  await player.control("Sign out").waitFor();
  const { token } = await server.call("/account/sign-in", undefined, { name: "Cy", password: PASSWORD });
  expect((await server.call("/account/data", token)).games).toEqual([]);
  await expectChessResults(player);

  await signOut(player);
  await expectChessResults(player, /Lost/);
  await player.visit("Battleship");
  await expect(page.getByRole("list", { name: "Online games" })).toContainText("Words with a friend");

  await page.goto("account");
  await player.press("Leave this computer");
  await player.confirm("Leave");
  await expect(player.control("Leave this computer")).toHaveCount(0);
  expect(await everythingKept(player)).not.toContain("Ada");
});

test("signing out works with no network, and the server is told later", async ({ context, player, server }) => {
  await signUp(player, "Ada");
  const { token } = JSON.parse((await player.storage())["wardroom/online/"]).membership;
  await context.setOffline(true);
  await player.press("Sign out");
  await player.control("Create account").waitFor();
  expect(await server.call("/account", token)).toMatchObject({ account: "Ada" });
  await context.setOffline(false);
  await expect.poll(async () => (await server.call("/account", token)).error).toBe("unknown_token");
  await expect.poll(() => everythingKept(player)).not.toContain(token);
});

test("the name of a deleted account leaves its rival's browser", async ({ player, friend }) => {
  await signUp(friend, "Bo");
  await foolsMate(player, friend);
  await expectChessResults(player, /Ada v Bo/);
  await friend.page.goto("account");
  await friend.press("Delete my account");
  await field(friend, "Password").fill(PASSWORD);
  await friend.press("Delete for good");
  await expect(friend.status).toHaveText("Your account is deleted.");
  await player.page.reload();
  await expect(player.rows("Every game")).toHaveText([/Ada v Former player/]);
  expect(await everythingKept(player)).not.toMatch(/"Bo\\*"/);
});

test("a page that came without encryption asks for no password", async ({ page, server }) => {
  await page.route("http://wardroom.test/**", async (route) => {
    const url = route.request().url().replace("http://wardroom.test/", server.address);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto("http://wardroom.test/account");
  await page.getByText("without encryption").waitFor();
  await expect(page.locator("input[type=password]")).toHaveCount(0);
});
