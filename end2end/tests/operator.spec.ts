import { company, field, join, PASSWORD, signIn, test } from "../support/online";
import { Rival } from "../support/rival";
import { enter } from "../support/room";
import { expect } from "../support/test";

const CONTACT = "Ask <b>Ms Honey</b> in room 12";

// A new guest who signs up at once has a request under way with the token that this ends.
test.use({ expectedErrors: /status of 40[34]|status of 401 .*account\?skip/ });

test("the club's name and contact line are shown as they were typed", async ({ page, server }) => {
  await server.command("club", "--name", "Hill School", "--contact", CONTACT);
  for (const route of ["./", "lobby", "account"]) {
    await page.goto(route);
    await expect(page.getByRole("main")).toContainText(`Hill School ${CONTACT}`);
  }
});

test("an invitation to a members-only club asks for its code, and then goes on", async ({ page, player, server }) => {
  const link = await (await Rival.arrive(server, "Ada")).invite({ game: "chess" });
  await server.command("club", "--contact", CONTACT);
  const [code, dialog] = [await server.closeClub(), page.getByRole("dialog", { name: "Members only" })];
  await page.goto(link);
  await expect(dialog).toContainText(CONTACT);
  await expect(page.getByText("Ada")).toBeHidden();
  await field(player, "Club code").fill("KTM4R-X7PB2");
  await player.press("Enter");
  await expect(dialog.getByRole("alert")).toHaveText("That is not this club’s code.");
  await field(player, "Club code").fill(` ${code.toLowerCase()}`);
  await player.press("Enter");
  await player.press("Join");
  await expect(company(player)).toContainText("Ada");
  await page.goto("leaderboard#rated");
  await expect(page.getByText("Nobody has a rating").first()).toBeVisible();
  await expect(dialog).toBeHidden();
});

test.describe("a visitor to a members-only club", () => {
  test.use({ expectedErrors: null });

  test("plays alone unasked, and can type its code in the box for codes", async ({ page, player, server }) => {
    await server.command("club", "--name", "Hill School");
    const code = await server.closeClub();
    await player.arrive();
    await page.getByText("Hill School").waitFor();
    await player.press("Quick battle");
    await player.board("Enemy waters").waitFor();
    await page.goto(`join#${code}`);
    await expect(page.getByText("Nobody else is waiting.")).toBeVisible();
  });
});

test("a member signs in with no code, and a newcomer's account needs it", async ({ page, player, friend, server }) => {
  await Rival.arrive(server, "Ada", PASSWORD);
  const code = await server.closeClub();
  await signIn(friend, "Ada");
  await friend.control("Sign out").waitFor();
  await page.goto("account");
  await field(player, "Name").fill("Bo");
  await field(player, "Password").fill(PASSWORD);
  await player.press("Create account");
  await field(player, "Club code").fill(code);
  await player.press("Enter");
  await expect(field(player, "Recovery code")).toBeVisible();
});

test("a name is reported from a game, and the operator's new name and ban reach open pages", async ({
  player,
  friend,
  server,
}) => {
  await player.page.goto("friends");
  await player.choose("Chess");
  await player.press("Invite by link");
  await join(friend, await field(player, "Invitation link").inputValue(), "Ada smells");
  await player.press("Chat");
  for (const _ of [1, 2]) await player.press("Report the name “Ada smells”");
  await expect(player.page.getByText("Reported.")).toBeVisible();
  await player.press("Close");
  const [, id] = /^(@\S+) +guest +1 .* Ada smells$/m.exec(await server.command("reports")) ?? [];
  await server.command("rename", id, "Pupil 7");
  await expect(company(player)).toContainText("Pupil 7");
  await server.command("ban", id);
  await expect(friend.page.getByText("You have been banned from this server.")).toBeVisible();
  await friend.page.goto("lobby");
  await expect(friend.page.getByText("You have been banned from this server.")).toBeInViewport();
  await expect(friend.control("Find an opponent")).toBeHidden();
  await server.command("remove-game", player.page.url());
  await expect(player.page.getByText("no such game", { exact: false })).toBeVisible();
});

test("a name is reported from an account's page and from a room", async ({ page, player, server }) => {
  const [host, rival] = [await Rival.arrive(server, "Host"), await Rival.arrive(server, "Grumpy", PASSWORD)];
  await page.goto("player#Grumpy");
  await player.press("More for Grumpy");
  await player.press("Report the name “Grumpy”");
  await page.getByText("Reported.").waitFor();

  const link = await host.host({ format: "all_hands" });
  await rival.call(`/rooms/${host.room}/join`, { invite: link.split("-")[1], name: "Sneezy" });
  await page.goto(link);
  await enter(player, "Bo");
  await host.tell("start");
  await host.tell("end");
  await player.press("Report a name");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["Report the name “Sneezy”", "Close"]);
  await player.press("Report the name “Sneezy”");
  await page.getByText("Reported.").waitFor();
  expect((await server.command("reports")).match(/account +1 .* (Grumpy|Sneezy)$/gm)).toHaveLength(2);
});
