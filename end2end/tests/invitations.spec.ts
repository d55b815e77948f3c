import { nestedBuild } from "../support/host";
import { invite, join, playChess, test } from "../support/online";
import { expect } from "../support/test";

test("an invitation's rules are its own, and have no handicap", async ({ page, player, server }) => {
  await player.arrive("12×12");
  await player.houseRules("Weapons");
  const solo = (await player.storage())["wardroom/settings"];
  await player.press("Play a friend");
  await player.choose("4×4");
  await player.openHouseRules();
  await expect(page.getByLabel("Named hits")).toBeVisible();
  await expect(page.getByLabel("Easier computer")).toHaveCount(0);
  await player.choose("Salvo");
  await player.press("Done");
  await player.press("Invite by link");
  await page.getByRole("textbox", { name: "Invitation link" }).waitFor();
  const { state } = await server.call(`/games/${new URL(page.url()).hash.slice(1)}`);
  expect(state.rules).toMatchObject({ rows: 4, firing: "salvo" });
  expect((await player.storage())["wardroom/settings"]).toBe(solo);
});

test("the box for a code takes a whole link, in a message or not, and any keyboard's letters", async ({
  player,
  friend,
}) => {
  const link = await invite(player, "Chess");
  const wide = link.slice(-8).replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
  for (const typed of [
    link,
    `Come and play! #fun ${link}.`,
    link.replace("#", "%23"),
    `Code ${link.slice(-8)}`,
    wide,
  ]) {
    await friend.page.goto("friends");
    await friend.page.getByLabel("Do you have a code?").fill(typed);
    await friend.press("Find the game");
    await expect(friend.title).toHaveText("Play with Ada");
  }
});

test.describe("under a sub-path, behind a proxy that asks for a password", () => {
  const httpCredentials = { username: "school", password: "gate" };
  test.use({ site: { folder: nestedBuild("first"), base: "/games/wardroom/" }, httpCredentials });

  test("friends play", async ({ player, friend, server }) => {
    server.authorization = `Basic ${btoa("school:gate")}`;
    const link = await invite(player, "Chess");
    expect(link).toContain("/games/wardroom/online#");
    await join(friend, link);
    await playChess([player, friend], "f3 e5 g4 Qh4");
    await expect(player.result).toContainText("Defeat");
  });
});
