import { ChessPlayer } from "./chess";
import { DAILY, type Player, ROWS } from "./player";
import { WordsPlayer } from "./words";

type Look = (screen: string) => Promise<void>;

const settled = (player: Player, look: Look) => async (screen: string) => {
  await player.title.first().waitFor({ state: "attached" });
  await player.page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await look(screen);
};

/** Walks through every screen, and stops at each to let `look` see it. */
export async function tour(player: Player, look: Look) {
  await tourPlay(player, look);
  await tourStudy(player, look);
  await tourChess(player, look);
  await tourWords(player, look);
  await player.page.evaluate(() => localStorage.setItem("wardroom/settings", "{"));
  await player.page.goto("nowhere");
  await settled(player, look)("not found, with a notice");
}

export async function tourWords(player: Player, look: Look) {
  const [words, see] = [new WordsPlayer(player), settled(player, look)];
  const turns = [
    ["H5 across HARBOUR", "DECKSTV"],
    ["F6 down SEAWAy", "ILNOX"],
  ];

  await words.deal({ racks: ["HARBOUR", "SE?WAGT"], level: "cadet", turns });
  await words.square("H11").click();
  await words.square("H11").click();
  await player.page.keyboard.type("reck");
  await see("words");
  await player.press("Swap");
  await see("swapping");
  await player.press("Cancel");
  await player.resign();
  await words.start("Race", "Three");
  await see("covered rack");
  await player.press(/^I am/);
  await player.page.keyboard.type((await words.rack()).slice(0, 3));
  await see("race");
  await player.page.goto("leaderboard#words");
  await player.rows("Every game").first().waitFor();
  await see("words scores");
}

export async function tourChess(player: Player, look: Look) {
  const [chess, see] = [new ChessPlayer(player), settled(player, look)];

  await player.page.goto("chess");
  await player.press("New game");
  await see("new chess game");
  await player.press("Cancel");
  await chess.start(["Two players", "5+3"]);
  await chess.type("e4 d5 exd5 Nf6 Bb5 c6 dxc6 Qb6 cxb7 Kd8");
  await chess.click("b7");
  await see("chess");
  await chess.click("a8");
  await see("promotion");
  await player.press("Queen");
  await player.resign();
  await player.press("Import and export");
  await see("import and export");
  await player.press("Close");
  await player.press("See scores");
  await player.rows("Every game").first().waitFor();
  await see("chess scores");
}

export async function tourStudy(player: Player, look: Look) {
  const [{ page }, see] = [player, settled(player, look)];

  await player.quickBattle("Classic", "Easy");
  const [water, ships] = [await player.enemyWater(), await player.enemyShips()];
  await player.type(...water.filter((_, index) => index % 11 === 4), ships[0][2]);
  await player.press("Hint");
  await player.confirm("Show hint");
  await player.status.getByText("Hint:").waitFor();
  await see("battle with a hint");
  await player.type(...ships.slice(1).flat(), ...ships[0].toSpliced(2, 1));
  await player.review();
  await page.getByRole("slider").fill("9");
  await see("review");
  await player.press("Try again");
  await see("trying again");
  await player.visit("Settings");
  await player.board("Where it expects your ships").waitFor();
  await see("lessons");

  await page.goto("daily#2026-12-24");
  await player.type("C8", "H6", ...DAILY["2026-12-24"].slice(0, 7));
  await see("daily");
  await player.type(...DAILY["2026-12-24"].slice(7));
  await player.press("Copy result");
  await see("result to copy");

  await page.goto("challenge");
  await player.type(...ROWS);
  await see("laying a challenge");
  await page.goto(await player.take("Copy link"));
  await player.control("Fire").waitFor();
  await see("challenge");
}

export async function tourPlay(player: Player, look: Look) {
  const [{ page }, see] = [player, settled(player, look)];

  await page.goto("leaderboard");
  await see("empty leaderboard");
  await player.visit("Settings");
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await see("settings");
  await player.arrive();
  await see("menu");

  await player.press("Play");
  await player.type("B2 B6", "D9 G9", "I2 I4");
  await player.docked("Submarine").click();
  await see("placing");
  await player.type("E4 G4", "J8 J9");
  await player.press("Start battle");
  const [water, ships] = [await player.enemyWater(), await player.enemyShips()];
  await player.fire(...water.filter((_, index) => index % 9 === 4), ...ships[0].slice(1, 3), ...ships[4], ...ships[1]);
  await see("battle");
  await player.press("Log");
  await see("log");
  await player.press("Close");
  await player.press("Pause");
  await see("paused");
  await player.visit("Battleship");
  await see("menu with a game");
  await player.press("Continue");
  await player.press("Resume");
  await player.press("Resign");
  await see("resigning");
  await player.confirm("Resign");
  await player.control("Play again").waitFor();
  await see("defeat");

  await player.arrive("Marathon", "Recruit");
  await player.press("House rules");
  await player.control("Done").waitFor();
  await see("house rules");
  await player.press("Done");
  await player.houseRules("Weapons", "Salvo");
  await player.press("Play");
  await player.press("Shuffle");
  await see("placing a long fleet");
  await player.press("Start battle");
  const open = await player.enemyWater();
  await player.type(...open.slice(0, 23));
  await player.press("Missile");
  await player.cell("Enemy waters", open[70]).click();
  await see("battle with weapons");

  await player.arrive("Pass the device", "Classic", "5 min");
  await player.press("House rules");
  await player.press("Reset");
  await player.press("Done");
  await player.nameFriends();
  await see("menu for two");
  await player.press("Quick battle");
  await player.control("I am Ada").waitFor();
  await see("cover");
  await player.press("I am Ada");
  await player.fire("E5");
  await see("battle of two");
  await player.quickBattle("Sit together");
  await player.fire("E5");
  await player.status.getByText("Your turn, Bo").waitFor();
  await see("battle side by side");

  for (const misses of [9, 2, 5]) {
    await player.quickBattle("Computer", "No limit");
    await player.win(misses);
  }
  await page.getByText("on the leaderboard").waitFor();
  await see("victory");
  await player.visit("Leaderboard");
  await player.rows("Best wins").first().waitFor();
  await see("leaderboard");
  await player.visit("Rules");
  await player.page.getByRole("heading", { name: "The chess levels" }).waitFor();
  await player.page.getByRole("heading", { name: "The Words levels" }).waitFor();
  await see("rules");
}
