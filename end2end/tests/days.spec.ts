import { ChessPlayer } from "../support/chess";
import { company, deploy, invite, join, test } from "../support/online";
import { cellsOf, type Player, ROWS } from "../support/player";
import { Rival } from "../support/rival";
import { FLEET } from "../support/staged";
import { expect } from "../support/test";

const bar = ({ page }: Player) => page.getByRole("region", { name: "While you wait" });
const DAYS = { game: "chess", clock: { days: 3 } };

test("a game of days is Salvo with three days a move, says how long it takes, and is played to its end", async ({
  page,
  player,
  server,
}) => {
  const rival = await Rival.arrive(server, "Bo");
  await page.goto("friends");
  await player.press(/^A game of days/);
  await expect(
    page.getByText(/^3 days per move\. It takes about 1\d days if you each move once a day\.$/),
  ).toBeVisible();
  await player.press("Invite by link");
  await expect(page.getByRole("region", { name: "Invitation" })).toContainText("Classic, salvo · 3 days per move");
  await rival.join(await page.getByRole("textbox", { name: "Invitation link" }).inputValue());
  await deploy(player, ...ROWS);
  await rival.act(`place ${FLEET}`);

  const [ships, water] = [FLEET, "B1-B10 D1-D10"].map((cells) => cells.split(" ").flatMap(cellsOf));
  for (let turn = 0; turn < 4; turn++) {
    await player.status.getByText("Your turn").waitFor();
    await expect(bar(player)).toBeHidden();
    await player.type([...ships, "J1", "J2", "J3"].slice(5 * turn, 5 * turn + 5).join(" "));
    if (turn === 3) break;
    await expect(bar(player)).toBeVisible();
    await rival.act(water.splice(0, (await rival.view()).state.battle.seats[1].shots_due).join(" "));
  }
  await expect(player.result).toContainText("Victory");
});

test("the firing follows the clock, unless the player has chosen it", async ({ page, player }) => {
  await page.goto("friends");
  const rules = player.control(/Change$/);
  await player.choose("1 day");
  await expect(rules).toContainText("Classic, salvo");
  await player.choose("5 min");
  await expect(rules).toHaveText("Classic · Change");
  await expect(page.getByText("It takes about")).toBeHidden();
  await player.choose("Russian");
  await player.choose("3 days");
  await expect(rules).toHaveText("Russian · Change");
  await expect(page.getByText(/It takes about [3-6]\d days/)).toBeVisible();
});

test("one move leads to the next game, and the other player can be told in one press", async ({
  page,
  player,
  server,
}) => {
  const [chess, rivals] = [
    new ChessPlayer(player),
    await Promise.all(["Ada", "Cy"].map((name) => Rival.arrive(server, name))),
  ];
  for (const rival of rivals) {
    await join(player, await rival.invite(DAYS));
    await rival.act("e4");
  }
  await chess.moves.first().waitFor();
  await chess.type("e5");
  await player.press("Send “Your turn”");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Cy, it is your turn in Chess.\n${server.address}online#${rivals[1].game}`);
  await player.press("Next game (1)");
  await expect(company(player)).toContainText("Ada");
  await chess.type("c5");
  await expect(bar(player).getByRole("link", { name: "Your games" })).toBeVisible();
  await expect(player.control(/^Next game/)).toBeHidden();
});

test("push is offered in one game only, and where there is none the games can be moved instead", async ({
  page,
  player,
  friend,
  server,
}) => {
  const [rival, offer] = [await Rival.arrive(server, "Ada"), page.getByText("Shall we tell you")];
  // Headless Chromium refuses notifications, where a real one would ask.
  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { get: () => "default" }));
  await join(player, await rival.invite(DAYS));
  await expect(offer).toBeVisible();
  const first = page.url();
  await join(player, await rival.invite(DAYS));
  await expect(bar(player)).toBeVisible();
  await expect(offer).toBeHidden();
  await page.goto(first);
  await player.press("Notify me");
  await expect(bar(player).getByRole("alert")).toHaveText("This browser does not allow notifications from Wardroom.");
  await player.press("No thanks");
  await page.reload();
  await expect(bar(player)).toBeVisible();
  await expect(offer).toBeHidden();

  await friend.page.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
  await join(friend, await rival.invite(DAYS));
  await friend.press("Move to another browser");
  await expect(friend.title).toHaveText("Move your games");
});

test("an offer that a live game left unanswered is made again in a game of days", async ({ page, player, server }) => {
  const [rival, offer] = [await Rival.arrive(server, "Ada"), page.getByText("Shall we tell you")];
  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { get: () => "default" }));
  await invite(player, "Chess", "Black");
  await expect(offer).toBeVisible();
  await join(player, await rival.invite(DAYS));
  await expect(offer).toBeVisible();
});
