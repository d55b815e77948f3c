import { guests, sinkDaily } from "../support/daily";
import { beat, test } from "../support/online";
import type { Player } from "../support/player";
import { Rival } from "../support/rival";
import { expect } from "../support/test";

const comparison = ({ page }: Player) => page.getByRole("region", { name: "Everyone’s results" });
const rows = (player: Player) => comparison(player).getByRole("row");

/** Fires in reading order until the puzzle is solved, or has no try left. */
async function finishPuzzle(player: Player) {
  await player.page.goto("daily#puzzle");
  // A hard one comes after a warm-up.
  await player.control("Fire").waitFor();
  if (await player.control(/^Skip/).isVisible()) await player.press(/^Skip/);
  while (!(await player.control("Copy result").isVisible())) {
    await player.control("Fire").or(player.result).waitFor();
    if (await player.control("Try again").isVisible()) await player.press("Try again");
    else if (!(await player.result.isVisible())) await player.type((await player.cells("Enemy waters", /^unknown/))[0]);
  }
}

test("nothing is sent before one press, which is remembered until it is taken back", async ({ page, player }) => {
  const sent: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && sent.push(request.url()));
  page.on("websocket", (socket) => sent.push(socket.url()));
  const { shots } = await sinkDaily(player);
  await player.control("Compare with everyone").waitFor();
  expect(sent).toEqual([]);

  await player.press("Compare with everyone");
  await expect(comparison(player)).toContainText("Nobody else has sent a result yet");
  await expect(comparison(player)).not.toContainText("%");
  await expect(rows(player)).toHaveCount(6);
  await expect(rows(player).filter({ hasText: "You" })).toHaveText(`You${shots} shots`);
  const par = await player.figure("Admiral’s shots").innerText();
  await expect(rows(player).filter({ hasText: "The Admiral" })).toContainText(`${par} shots`);

  await finishPuzzle(player);
  await expect(rows(player)).toHaveCount(5);
  await player.press("Stop comparing");
  sent.length = 0;
  await page.goto("daily");
  await player.control("Compare with everyone").waitFor();
  expect(sent).toEqual([]);
});

test("among many it gives a percentage, a distribution and the people whom one has played", async ({
  page,
  player,
  server,
}) => {
  const rival = await Rival.arrive(server, "Ada");
  await beat(player, rival);
  const { shots, enter } = await sinkDaily(player);
  await enter(rival, 17);
  const others = [20, 21, 22, 33, 44, 44, 55, 100, 100, 100];
  for (const [place, guest] of (await guests(server, others.length)).entries()) await enter(guest, others[place]);

  await player.press("Compare with everyone");
  const percent = Math.floor((100 * others.filter((other) => other > shots).length) / 11);
  for (const again of [() => page.reload(), () => {}]) {
    await expect(comparison(player).getByRole("status")).toHaveText(`Better than ${percent}% of 11 other players`);
    await again();
  }
  await expect(rows(player)).toHaveText(["Ada17 shots", `You${shots} shots`]);
  await expect(comparison(player).getByRole("listitem").first()).toHaveText("<30 4 players");
});

test("those who share the best score are told that nobody did better", async ({ player, server }) => {
  const { shots, enter } = await sinkDaily(player);
  for (const guest of await guests(server, 9)) await enter(guest, shots);
  await player.press("Compare with everyone");
  await expect(comparison(player).getByRole("status")).toHaveText("Nobody did better Other players: 9");
  await expect(comparison(player)).toContainText("With the same score as you: 9");
});

test.describe("after a guest's games have moved", () => {
  test.use({ expectedErrors: /status of 401 .*\/api\/v1\// });

  test("the browser that they left does not enter their daily again", async ({ page, player, server }) => {
    const [heir, { enter }] = [await Rival.arrive(server, ""), await sinkDaily(player)];
    await beat(player, await Rival.arrive(server, "Ada"));
    await page.goto("daily");
    await player.press("Compare with everyone");
    await expect(rows(player)).toHaveCount(6);
    await page.goto("account#move");
    await player.press("Get a link and code");
    const link = await page.getByRole("textbox", { name: "Link that moves your games" }).inputValue();
    await page.goto("about:blank");
    await heir.call("/account/transfer/take", { code: link.slice(-14) });
    await page.goto("daily");
    await player.control("Compare with everyone").waitFor();
    expect(await enter(heir, 17)).toMatchObject({ players: 1 });
  });
});
