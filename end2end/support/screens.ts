import { ChessPlayer } from "./chess";
import type { See } from "./look";
import { cellsOf, DAILY, type Player, PUZZLE, ROWS } from "./player";
import { WordsPlayer } from "./words";

/** Between them, these stop at every screen that needs no server. */
export const TOURS = { Battleship: tourPlay, study: tourStudy, chess: tourChess, Words: tourWords };

async function tourWords(player: Player, see: See) {
  const words = new WordsPlayer(player);
  const turns = [
    ["H5 across HARBOUR", "DECKSTV"],
    ["F6 down SEAWAy", "ILNOX"],
  ];

  await words.deal({ racks: ["HARBOUR", "SE?WAGT"], level: "cadet", turns });
  await words.square("H11").click();
  await words.square("H11").click();
  await player.page.keyboard.type("reck");
  await see("words", words.news.getByText(/point|dictionary\./), player.control("More"));
  await player.press("Swap");
  await see("swapping", player.page.getByRole("dialog"));
  await player.press("Cancel");
  await player.resign();
  await see("end of words", player.result);
  await player.press("Review");
  await player.press("Try again");
  await see("review of words", player.control("Check"));
  await words.start("Race", "Three");
  await see("covered rack", player.control(/^I am/));
  await player.press(/^I am/);
  await player.page.keyboard.type((await words.rack()).slice(0, 3));
  await see("race", words.slots);
  await player.page.goto("leaderboard#words");
  await see("words scores", player.rows("Every game"));
}

async function tourChess(player: Player, see: See) {
  const chess = new ChessPlayer(player);

  await player.page.goto("chess");
  await see("first move of chess", player.control("Hint"));
  await player.press("New game");
  await see("new chess game", player.control("Start"));
  await player.press("Cancel");
  await chess.start(["Two players", "5+3"]);
  await chess.type("e4 d5 exd5 Nf6 Bb5 c6 dxc6 Qb6 cxb7 Kd8");
  await chess.click("b7");
  await see("chess", chess.moves.nth(9));
  await chess.click("a8");
  await see("promotion", player.control("Queen"));
  await player.press("Queen");
  await player.resign();
  await see("end of chess", player.result);
  await player.press("Import and export");
  await see("import and export", player.control("Download PGN"));
  await player.press("Close");
  await player.press("Review");
  await see("review of chess", player.control("Try again"));
  await player.page.goto("leaderboard#chess");
  await see("chess scores", player.rows("Every game"));
}

async function tourStudy(player: Player, see: See) {
  const { page } = player;

  await player.quickBattle("Classic", "Easy");
  const [water, ships] = [await player.enemyWater(), await player.enemyShips()];
  await player.type(...water.filter((_, index) => index % 11 === 4), ships[0][2]);
  await player.press("Hint");
  await player.confirm("Show hint");
  await see("battle with a hint", player.status.getByText("Hint:"));
  await player.type(...ships.slice(1).flat(), ...ships[0].toSpliced(2, 1));
  await player.review();
  await see("the coach", player.moments, page.getByText("A good player needs"));
  await player.shotByShot();
  await page.getByRole("slider").fill("9");
  await see("review", player.status.getByText(/Shot \d+/), player.figure("Admiral’s shots").getByText(/\d/));
  await player.press("Try again");
  await see("trying again", player.status.getByText("a mistake here"));
  await player.visit("Settings");
  await see("lessons", player.board("Where it expects your ships"));

  await page.goto("daily#2026-12-24");
  await player.type("C8", "H6", ...DAILY["2026-12-24"].slice(0, 7));
  await see("daily", player.figure("Admiral’s shots").getByText(/\d/));
  await player.type(...DAILY["2026-12-24"].slice(7));
  await see("daily won", player.figure("Smart shots").getByText("%"));
  await player.press("Copy result");
  await see("result copied", page.getByRole("alert"));

  await page.goto("learn");
  await see("list of lessons", player.control(/^Count the space/));
  await player.press(/^Count the space/);
  await see("a lesson", player.figure("Misses left"));
  await player.type("A1");
  await see("a fleet that got away", player.control("Show me"));
  await page.clock.setFixedTime("2026-12-24T12:00");
  await page.goto("daily#puzzle");
  await see("a warm-up", player.control("Skip to today’s puzzle"));
  await player.skipWarmUp();
  await player.type(...PUZZLE);
  await see("the daily puzzle", player.control("Copy result"));

  await page.goto("challenge");
  await player.type(...ROWS);
  await see("laying a challenge", player.control("Copy link"));
  await page.goto(await player.take("Copy link"));
  await see("challenge", player.control("Fire"));
  await player.type(...ROWS.flatMap(cellsOf));
  await see("challenge met", player.control("Copy replay link"));
}

async function tourPlay(player: Player, see: See) {
  const { page } = player;

  await page.goto("leaderboard");
  await see("empty leaderboard", page.getByText("No wins here yet"));
  await player.visit("Settings");
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await see("settings", player.control("Make it forget"));
  await player.arrive();
  await see("menu", player.control("Quick battle"));
  await player.press("Play a friend");
  await player.press(/^Family game/);
  await see("friends", page.getByRole("radio", { name: "Nobody" }));
  await player.visit("Battleship");

  await player.press("Play");
  await player.type("B2 B6", "D9 G9", "I2 I4");
  await player.docked("Submarine").click();
  await see("placing", player.control("Start battle"));
  await player.type("E4 G4", "J8 J9");
  await player.press("Start battle");
  const [water, ships] = [await player.enemyWater(), await player.enemyShips()];
  await player.fire(...water.filter((_, index) => index % 9 === 4), ...ships[0].slice(1, 3), ...ships[4], ...ships[1]);
  await see("battle", player.control("More"));
  await player.press("Log");
  await see("log", page.getByRole("list", { name: "Shots" }));
  await player.press("Close");
  await player.press("Pause");
  await see("paused", player.control("Resume"));
  await player.visit("Battleship");
  await see("menu with a game", player.control("Continue"));
  await player.press("Continue");
  await player.press("Resume");
  await player.press("Resign");
  await see("resigning", player.page.getByRole("dialog"));
  await player.confirm("Resign");
  await see("defeat", player.control("Play again"), player.control("Practise it"));

  await player.arrive("12×12", "Recruit");
  await player.openHouseRules();
  await see("house rules", player.control("Done"));
  await player.press("Done");
  await player.houseRules("Weapons", "Salvo");
  await player.press("Play");
  await player.press("Shuffle");
  await see("placing a long fleet", player.control("Start battle"));
  await player.press("Start battle");
  const open = await player.enemyWater();
  await player.type(...open.slice(0, 23));
  await player.press("Missile");
  await player.cell("Enemy waters", open[70]).click();
  await see("battle with weapons", player.control("Missile"));

  await player.arrive("Pass the device", "Classic", "5 min");
  await player.press("House rules");
  await player.press("Reset");
  await player.press("Done");
  await player.nameFriends();
  await see("menu for two", page.getByRole("textbox", { name: "Player 2" }));
  await player.press("Quick battle");
  await see("cover", player.control("I am Ada"));
  await player.press("I am Ada");
  await player.fire("E5");
  await see("battle of two", player.control("End turn"));
  await player.quickBattle("Sit together");
  await player.fire("E5");
  await see("battle side by side", player.status.getByText("Your turn, Bo"));
  await page.evaluate("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }");
  await player.type("E5");
  await see("notice in a battle", player.control("Dismiss"));

  for (const misses of [9, 2, 5]) {
    await player.quickBattle("Computer", "No limit");
    await player.win(misses);
  }
  await see("victory", page.getByText("on the leaderboard"));
  await player.visit("Leaderboard");
  await see("leaderboard", player.rows("Best wins"));
  await player.visit("Progress");
  await see("progress", page.getByRole("region", { name: "Your rank" }), player.control("Play The Admiral"));
  await player.visit("Rules");
  await see("the rules in brief", player.control("Play Battleship"));
  for (const chapter of await page.locator("summary").all()) await chapter.click();
  await see(
    "rules",
    page.getByRole("heading", { name: "The chess levels" }),
    page.getByRole("heading", { name: "The Words levels" }),
  );
  await player.store({ "wardroom/settings": "{" });
  await page.goto("nowhere");
  await see("not found, with a notice", player.control("Back to the front page"), player.control("Download"));
}
