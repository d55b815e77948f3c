// A failure never passes for success.
import type { Page } from "@playwright/test";
import { field, invite, join, PASSWORD, playChess, signIn, signUp, test, tokenRefusal } from "../support/online";
import { Player } from "../support/player";
import type { Server } from "../support/server";
import { expect } from "../support/test";

const SECOND_PASSWORD = "two lanterns aloft";

test.use({ expectedErrors: /status of (40[134]|503)|api\/v1|message cannot be read/ });

/** The next such request reaches the server, and its answer is lost. */
const loseAnswer = (page: Page, path: string) =>
  page.route(
    `**/api/v1${path}`,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

async function changePasswordElsewhere(server: Server) {
  const { token } = await server.call("/account/sign-in", undefined, { name: "Ada", password: PASSWORD });
  await server.call("/account/password", token, { password: PASSWORD, new_password: SECOND_PASSWORD });
}

test("an error is not saved as one's data", async ({ page, player }) => {
  const files: string[] = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await signUp(player, "Ada");
  const json = { error: "not_saved", message: "The server could not save or read that. Try again soon." };
  await page.route("**/account/data", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await player.press("Download my data");
  await expect(page.getByRole("alert")).toHaveText(json.message);
  // Files come in order, so any from the failure would be here before this one.
  await expect(async () => {
    await player.press("Download my data");
    await expect(page.getByRole("alert")).toHaveCount(0, { timeout: 1000 });
  }).toPass();
  await expect.poll(() => files).toEqual(["wardroom-account.json"]);
});

for (const route of ["./", "lobby", "friends", "leaderboard", "account", "player#Ada"]) {
  test(`${route} notices a sign-in that was ended elsewhere`, async ({ page, player, server }) => {
    await signUp(player, "Ada");
    await page.goto("about:blank");
    await changePasswordElsewhere(server);
    await page.goto(route);
    const alert = page.getByRole("alert").filter({ hasText: "You have been signed out" });
    await alert.getByRole("link", { name: "Sign in" }).click();
    await expect(page.getByRole("radio", { name: "Sign in" })).toBeChecked();
    await expect(alert).toHaveCount(0);
  });
}

test("after that, the queue takes no guest in one's place", async ({ page, player, server }) => {
  await signUp(player, "Ada");
  await player.press("Go to the lobby");
  await player.press("Find an opponent");
  await expect(player.status).toContainText("Nobody else");
  await changePasswordElsewhere(server);
  await page.getByText("You have been signed out").waitFor();
  await player.control("Find an opponent").waitFor();
  expect(JSON.parse((await player.storage())["wardroom/online/"]).membership.token).toBeNull();
});

test("after that, a deletion does not look done", async ({ page, player, server }) => {
  // Or the socket would tell first.
  await page.routeWebSocket(/events/, () => {});
  await signUp(player, "Ada");
  await player.press("Delete my account");
  await field(player, "Password").fill(PASSWORD);
  await changePasswordElsewhere(server);
  await player.press("Delete for good");
  await page.getByText("You have been signed out").waitFor();
  await expect(page.getByText("Your account is deleted")).toHaveCount(0);
});

test("a lost answer to a sign-up or a new password ends, when asked again, with a code that works", async ({
  page,
  player,
  server,
}) => {
  const code = page.getByLabel("Recovery code");
  await invite(player, "Chess");
  await page.goto("account");
  await field(player, "Name").fill("Ada");
  await field(player, "Password").fill(PASSWORD);
  await loseAnswer(page, "/account");
  await player.press("Create account");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await field(player, "Password").press("Enter");
  await player.press("I have saved it");

  await field(player, "Current password").fill(PASSWORD);
  await field(player, "New password").fill(SECOND_PASSWORD);
  await loseAnswer(page, "/account/password");
  await player.press("Change password");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await field(player, "New password").press("Enter");
  await player.press("I have saved it");

  // This time they give up, reload, and sign in.
  await field(player, "Current password").fill(SECOND_PASSWORD);
  await field(player, "New password").fill(PASSWORD);
  await loseAnswer(page, "/account/password");
  await player.press("Change password");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.unrouteAll();
  await signIn(player, "Ada");
  const recovery = { name: "Ada", recovery_code: await code.inputValue(), new_password: SECOND_PASSWORD };
  const { token } = await server.call("/account/recover", undefined, recovery);
  expect((await server.call("/games", token)).games).toHaveLength(1);
});

test("a deletion whose answer is lost is found to be done", async ({ page, player }) => {
  await signUp(player, "Ada");
  await player.press("Delete my account");
  await field(player, "Password").fill(PASSWORD);
  await loseAnswer(page, "/account/delete");
  await player.press("Delete for good");
  await expect(player.status).toHaveText("Your account is deleted.");
});

test("a new password gives its code, though another tab hears first that the old token is void", async ({
  context,
  page,
  player,
}) => {
  await signUp(player, "Ada");
  const other = new Player(await context.newPage());
  await invite(other, "Chess");
  await page.route("**/account/password", async (route) => {
    const refusal = tokenRefusal(other.page);
    const response = await route.fetch();
    await refusal;
    await route.fulfill({ response });
  });
  await field(player, "Current password").fill(PASSWORD);
  await field(player, "New password").fill(SECOND_PASSWORD);
  await player.press("Change password");
  await player.press("I have saved it");
  await other.page.getByRole("textbox", { name: "Invitation link" }).waitFor();
  await expect(other.page.getByText("You have been signed out")).toHaveCount(0);
});

test("a message that cannot be read is told of, and asked for again", async ({ page, player, chess, friend }) => {
  let isSpoilt = false;
  await page.routeWebSocket(/events/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const spoils = !isSpoilt && String(message).includes("e7e5");
      isSpoilt ||= spoils;
      socket.send(spoils ? String(message).slice(0, 99) : message);
    });
  });
  await join(friend, await invite(player, "Chess"));
  await playChess([player, friend], "e4 e5");
  await page.getByText("something that this page cannot read").waitFor();
  await expect(chess.moves).toHaveText(["e4", "e5"]);
});

test("a result that cannot be read is told of, and fetched the next time", async ({ page, player, friend }) => {
  await signUp(friend, "Ada");
  const link = await invite(friend, "Chess");
  await join(player, link);
  await playChess([friend, player], "f3 e5 g4 Qh4");
  await player.result.waitFor();
  await page.route("**/api/v1/games/*", async (route) => {
    await route.fulfill({ body: (await (await route.fetch()).text()).replaceAll("d8h4", "d8h5") });
  });
  await signIn(player, "Ada", PASSWORD, "They are not mine");
  await page.getByText("something that this page cannot read").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("leaderboard#chess");
  await expect(player.rows("Every game")).toHaveText([/Lost/]);
});
