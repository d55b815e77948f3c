import { ChessPlayer } from "../support/chess";
import { beat, company, join, signUp, test } from "../support/online";
import type { Player } from "../support/player";
import { Rival } from "../support/rival";
import { expect } from "../support/test";

test.use({ expectedErrors: /status of 40[149] .*\/api\/v1\// });

const DAYS = { game: "chess", clock: { days: 3 } };

async function getLink(player: Player) {
  await player.page.goto("settings");
  await player.press(/^Account/);
  // A click so soon, and in the same place, would be taken for a double one.
  await player.control(/^Move your games/).press("Enter");
  await player.press("Get a link and code");
  return player.page.getByRole("textbox", { name: "Link that moves your games" }).inputValue();
}

test("a guest's game says how to bring it to another browser, and a link does so once", async ({
  player,
  friend,
  newcomer,
  server,
}) => {
  const rival = await Rival.arrive(server, "Ada");
  await beat(player, rival);
  const finished = rival.game;
  await join(player, await rival.invite(DAYS));
  await rival.act("e4");

  await friend.page.goto(`online#${rival.game}`);
  await expect(friend.page.getByRole("alert")).toContainText(
    "Is this your game? Your seat is in the browser where you joined",
  );
  await friend.press("Bring it here");
  await expect(friend.page.getByText("There, open Settings, then Account, then Move your games.")).toBeVisible();

  const [link, stranger] = [await getLink(player), await newcomer()];
  // Only a press uses it up.
  await stranger.page.goto(link);
  await stranger.control("Bring my games here").waitFor();
  await friend.page.goto(link);
  await friend.press("Bring my games here");
  await expect(friend.status).toHaveText("Your games are now in this browser.");
  await expect(player.status).toHaveText("Your games have moved to the other browser.");
  await stranger.press("Bring my games here");
  await expect(stranger.page.getByRole("alert")).toHaveText(
    "That code is wrong, has been used, or is over an hour old.",
  );

  await friend.page.getByRole("list", { name: "Online games" }).getByRole("link", { name: "Open" }).click();
  await expect(company(friend)).toContainText("Ada");
  await new ChessPlayer(friend).type("e5");
  await expect.poll(() => rival.view()).toMatchObject({ moves: 2, players: [{}, { name: "Bo" }] });
  await expect.poll(async () => Object.keys(await friend.storage())).toContain(`wardroom/chess/done/${finished}`);
});

test("the code can be typed on the front page, into an account, and after its answer was lost", async ({
  page,
  player,
  friend,
  server,
}) => {
  const rival = await Rival.arrive(server, "Ada");
  await join(friend, await rival.invite(DAYS));
  const code = (await getLink(friend)).slice(-14);
  await expect(friend.control("Bring my games here")).toBeHidden();
  await friend.page.reload();
  await friend.page.getByRole("textbox", { name: "Code", exact: true }).fill(code);
  await friend.press("Bring my games here");
  await expect(friend.page.getByRole("alert")).toContainText("made in this browser");

  await signUp(player, "Bo");
  await page.goto("./");
  await page.getByRole("main").getByRole("textbox").fill(` code ${code.toLowerCase()} `);
  await player.press("Join");
  await expect(page.getByText("They will join your account, Bo.")).toBeVisible();
  await page.route(
    "**/transfer/take",
    async (route) => route.fulfill({ response: await route.fetch(), status: 404, body: "" }),
    { times: 1 },
  );
  await player.press("Bring my games here");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("server");
  await player.press("Bring my games here");
  await expect(page.getByRole("list", { name: "Online games" })).toContainText("Chess with Ada");
});
