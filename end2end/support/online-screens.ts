import { expect } from "@playwright/test";
import { ChessPlayer } from "./chess";
import { guests, sinkDaily } from "./daily";
import type { See } from "./look";
import { beat, company, deploy, field, PASSWORD, rowsOf } from "./online";
import { type Player, ROWS } from "./player";
import { Rival } from "./rival";
import { enter, roomLink, standings, waters } from "./room";
import type { Server } from "./server";
import { FLEET } from "./staged";
import { WordsPlayer } from "./words";

/** Between them, these stop at every screen that needs a server. */
export const ONLINE_TOURS = {
  "online Battleship": tourBattle,
  "online chess and Words": tourTables,
  club: tourClub,
  people: tourPeople,
  "bots and members": tourMembers,
  "daily comparison": tourComparison,
  "room host": tourHost,
  "room player": tourPupil,
};

/** As long as names may be. The first is the player's. */
export const NAMES = ["Wolfgang Wilhelmsson", "Alexandra Montgomery", "Bartholomew Fairfax", "Christabel Ashworth"];
const [OWN, ...OTHERS] = NAMES;
const [CLUB, CONTACT, BOT] = [
  "Saint Bartholomew’s Games Society",
  "games.society@stbartholomews.example.org",
  "Nebuchadnezzar Two",
];
/** What else people have typed, and the mark of a bot. These are the same in every language. */
export const TYPED = [CLUB, CONTACT, BOT, "bot"].join(" ").split(/\W+/);

const named = (player: Player, name: string) => company(player).getByText(name);

async function accept(player: Player, link: string) {
  await player.page.goto(link);
  await player.page.getByRole("textbox", { name: "Your name" }).fill(OWN);
  await player.press("Join");
  await company(player).waitFor();
}

async function tourBattle(player: Player, see: See, server: Server) {
  const [{ page }, rival] = [player, await Rival.arrive(server, OTHERS[0])];
  const [link, opponent] = [page.getByRole("textbox", { name: "Invitation link" }), named(player, OTHERS[0])];

  await player.arrive();
  await see("menu with a server", player.control("Find an opponent"));
  await player.press("Play a friend");
  await player.control("Invite by link").waitFor();
  await player.choose("10 min");
  await page.getByRole("textbox", { name: "Your name" }).fill(OWN);
  await see("play a friend", player.control("Invite by link"));
  await player.press("Invite by link");
  await see("invitation", link, player.control("Start battle"));
  await rival.join(await link.inputValue());
  await page.getByRole("region", { name: "Invitation" }).waitFor({ state: "hidden" });
  await player.type(...ROWS);
  await see("placing online", opponent, player.control("Start battle"));
  await player.press("Start battle");
  await see("fleet ready", opponent, page.getByRole("heading", { name: "Your fleet is ready" }));

  await rival.act(`place ${FLEET}`);
  for (const at of ["I1", "J5", "I2", "A1"]) {
    await player.status.getByText("Your turn").waitFor();
    await player.type(at);
    await player.status.getByText(`You fire at ${at}`).waitFor();
    await rival.act(at);
  }
  await see("battle online", opponent, player.status.getByText("Your turn"));
  await player.press("Chat");
  await see("signals", player.control("Good luck!"));
  await player.press("Close");
  await rival.act("say luck");
  await see("battle with a phrase", company(player).getByText("Good luck!"));
  await rival.act("resign");
  await see("online result", player.control("Rematch"));
  await rival.act("rematch");
  await see("asked for a rematch", page.getByRole("alert"), player.control("Review"), player.control("Share"));
  await player.visit("Battleship");
  await see("asked for a rematch on the front page", player.control("Accept"), player.control("Decline"));
  await player.press("Accept");
  await player.control("Start battle").waitFor();
  rival.game = (await rival.view()).rematch;
  await rival.act("call off");
  await see("called off", player.control("Rematch"));

  const other = await Rival.arrive(server, OTHERS[1]);
  await other.join(await rival.invite({ game: "battleship", clock: { days: 3 } }));
  for (const action of [`place ${FLEET}`, "I1", "I2", "J5", "A1"])
    for (const side of [rival, other]) await side.act(action);
  await page.goto(`online#${rival.game}`);
  await see("watching a battle", opponent, named(player, OTHERS[1]), page.getByRole("gridcell", { name: "A1, hit" }));
}

async function tourTables(player: Player, see: See, server: Server) {
  const [{ page }, chess, words] = [player, new ChessPlayer(player), new WordsPlayer(player)];
  const rivals = await Promise.all(OTHERS.map((name) => Rival.arrive(server, name)));
  const [host] = rivals;

  const link = await host.invite({ game: "chess", clock: { minutes: 10, increment: 6 } });
  await page.goto(link);
  await see("join card", player.control("Join"));
  await player.press("Join");
  await company(player).waitFor();
  await host.act("e4");
  await chess.moves.first().waitFor();
  await chess.type("e5");
  await chess.news.getByText(/Waiting|thinking|to move/).waitFor();
  await host.act("Nf3");
  await host.act("draw");
  await see("draw offer", named(player, OTHERS[0]), player.control("Accept"));
  await player.press("Accept");
  await player.press("Rematch");
  await see("asking for a rematch", page.getByRole("alert"), player.control("Review"));

  /** The player takes the last seat, and the others pass. */
  const sitDown = async (seats: number, clock: object) => {
    const link = await host.invite({ game: "words", seats, clock });
    for (const rival of rivals.slice(1, seats - 1)) await rival.join(link);
    await accept(player, link);
    for (const rival of rivals.slice(0, seats - 1)) await rival.act("pass");
    await words.news.getByText("Your turn").waitFor();
  };
  for (const seats of [2, 3, 4]) {
    await sitDown(seats, { days: 3 });
    const names = OTHERS.slice(0, seats - 1).map((name) => named(player, name));
    await see(`words for ${seats}`, named(player, "days left"), ...names);
  }
  await sitDown(4, { minutes: 10, increment: 0 });
  await see("words against the clock", player.clock);
  await words.pass();
  await words.turns.nth(3).waitFor();
  await player.resign();
  await player.press("Rematch");
  await see("asking three for a rematch", page.getByRole("alert"), player.control("Review"));
  await page.goto("./");
  await see("menu with online games", page.getByRole("list", { name: "Online games" }).getByText("days left").nth(2));

  const full = await host.invite({ game: "words", seats: 4, clock: { days: 3 } });
  for (const rival of [...rivals.slice(1), await Rival.arrive(server, OWN)]) await rival.join(full);
  await page.goto(full);
  await see("watching words", page.getByRole("alert"), ...[OWN, ...OTHERS].map((name) => named(player, name)));
}

async function tourClub(player: Player, see: See, server: Server) {
  const [{ page }, rival] = [player, await Rival.arrive(server, OTHERS[0], PASSWORD)];
  const opponent = named(player, OTHERS[0]);

  await page.goto("account");
  await page.getByLabel("Name").fill(OWN);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await see("signing up", player.control("Create account"));
  await player.press("Create account");
  await see("recovery code", player.control("I have saved it"));
  await player.press("I have saved it");
  await see("signed in", player.control("Change password"));

  const others = await Promise.all(OTHERS.slice(1).map((name) => Rival.arrive(server, name, PASSWORD)));
  await Promise.all(others.map((other) => other.meet("chess")));
  await player.press("Go to the lobby");
  await see("lobby", page.getByRole("list", { name: "Live games" }).getByRole("link", { name: "Watch" }));
  await player.press("Find an opponent");
  await see("in the queue", player.status.getByText("Nobody else"));
  await player.press("Play the computer meanwhile");
  await see("battle in the queue", page.getByRole("complementary", { name: "Queue" }), player.board("Enemy waters"));

  await rival.meet("battleship");
  await see("placing against the countdown", named(player, "Begin in"), opponent, player.control("Start battle"));
  await player.press("Shuffle");
  await deploy(player);
  await page.getByRole("heading", { name: "Your fleet is ready" }).waitFor();
  await rival.act(`place ${FLEET}`);
  const { seat, to_act } = await rival.view();
  if (to_act.includes(seat)) await rival.act("A1");
  await player.status.getByText("Your turn").waitFor();
  await player.type("A1");
  await player.status.getByText("You fire at A1").waitFor();
  await rival.act("resign");
  await see("rated result", player.control("Your rating"));
  await player.press("Your rating");
  await see("player", page.getByRole("list", { name: "Recent games" }));
  await page.goto("leaderboard#rated");
  await see("rated", player.control(OWN));
}

async function tourPeople(player: Player, see: See, server: Server) {
  const [{ page }, [rival, other]] = [
    player,
    await Promise.all(OTHERS.map((name) => Rival.arrive(server, name, PASSWORD))),
  ];
  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { get: () => "default" }));

  await beat(player, rival, OWN);
  await other.invite({ game: "battleship", open: true });
  await page.goto("lobby");
  await see("lobby with people", rowsOf(player, "Open games"), player.control("Challenge"));
  await player.press(`More for ${OTHERS[0]}`);
  await see("choosing a challenge", player.control("Offer this game"));
  await page.reload();
  await player.press("Leave a game for someone");
  await see("leaving a game", player.control("Put it in the lobby"));

  await rival.challenge({ game: "chess", clock: { days: 3 } });
  await see("challenged on another page", player.control("Details"));
  await player.press("Details");
  await see("a challenge", player.control("Decline and block"));
  await player.press("Accept");
  await see("offer of push", player.control("Notify me"));
  await player.press("No thanks");
  await page.goto("lobby");
  await player.press("Join");
  await player.press("Shuffle");
  await deploy(player);
  await other.act(`place ${FLEET}`);
  await rival.act("e4");
  await player.press("Close");
  await see("waiting in a game of days", player.control("Next game (1)"), player.board("Enemy waters"));

  await page.goto("account#move");
  await player.press("Get a link and code");
  await see("moving games", page.getByRole("textbox", { name: "Link that moves your games" }));
}

async function tourMembers(player: Player, see: See, server: Server) {
  const { page } = player;
  await server.command("club", "--name", CLUB, "--contact", CONTACT);
  await server.connectBot(BOT, "battleship", "--level", "medium", "--no-trials");
  await expect.poll(async () => (await server.call("/lobby")).bots).toHaveLength(1);
  const code = await server.closeClub();
  await page.goto("lobby");
  await see("members only", page.getByRole("dialog").getByText("Games Society"), player.control("Enter"));
  await field(player, "Club code").fill(code);
  await player.press("Enter");
  await see("lobby with a bot", rowsOf(player, "Bots"));
  await rowsOf(player, "Bots").getByRole("link").click();
  await player.press(/^More for/);
  await see("a bot's page", player.control(/^Report the name/));
}

async function tourComparison(player: Player, see: See, server: Server) {
  const [{ page }, rival] = [player, await Rival.arrive(server, OTHERS[0])];
  await beat(player, rival, OWN);
  const { enter } = await sinkDaily(player);
  await see("daily before comparing", player.control("Compare with everyone"));
  await player.press("Compare with everyone");
  await see("comparison with the computers", page.getByRole("table"));
  for (const [place, other] of [rival, ...(await guests(server, 30))].entries())
    await enter(other, 30 + ((place * 7) % 23) + ((place * 5) % 17));
  await page.reload();
  await see("comparison with everyone", page.getByRole("table"), page.getByText("Better than"));
}

async function tourHost(player: Player, see: See, server: Server) {
  const [{ page }, rivals] = [player, await Promise.all(NAMES.map((name) => Rival.arrive(server, name)))];
  const end = async () => {
    await player.press("End now");
    await player.confirm("End now");
  };

  await page.goto("room");
  await see("hosting", player.control("Host a room"));
  await player.press("Host a room");
  const link = await roomLink(player);
  for (const rival of rivals) await rival.enter(link);
  await see("gathering", page.getByRole("heading", { name: "4 players" }), player.control("Start"));
  await player.choose("30 s");
  await see("choosing a room's terms", page.getByRole("textbox", { name: "Room name" }));
  await player.press("Start");
  await page.getByRole("heading", { name: "Round 1" }).waitFor();
  await player.press("Pause");
  await player.control("Resume").waitFor();
  for (const [place, rival] of rivals.entries()) await rival.tell("picks", { round: 1, cell: `E${4 + (place % 3)}` });
  await see("a round on the projector", page.getByText("4 of 4"), waters(player));
  await player.press("Players");
  await see("a room's players", page.getByRole("dialog"));
  await player.press("Close");
  await player.press("Resume");
  await see("a reveal on the projector", player.status.getByText("The best cell was"));
  await end();
  await see("podium", page.getByRole("list", { name: "Podium" }), player.control("Download results"));

  await player.press("Play again");
  await player.confirm("Play again");
  await player.choose("Knockout");
  await player.press("Start");
  await see("bracket", page.getByRole("region", { name: "The closest game" }).getByText("to sink"));
  await end();
  await see("end of a knockout", player.control("Download results"));
}

async function tourPupil(player: Player, see: See, server: Server) {
  const [{ page }, [host, rival]] = [player, await Promise.all(OTHERS.map((name) => Rival.arrive(server, name)))];

  await page.goto("join");
  await see("a code", player.control("Join"));
  const link = await host.host({ format: "all_hands", seconds: 120 });
  await page.goto(link);
  await see("joining a room", player.control("Join"));
  await enter(player, OWN);
  await see("waiting in a room", player.status.getByText("Wait for the host"));
  await rival.enter(link);
  await host.tell("start");
  await see("picking", player.status.getByText("Pick the cell"));
  await rival.tell("picks", { round: 1, cell: "E5" });
  await waters(player).getByRole("gridcell").first().click();
  await see("a reveal", player.status.getByText("A1 scores"));
  await host.tell("end");
  await see("own place", standings(player), player.status.getByText("Your place"));

  await host.tell("again");
  await host.tell("terms", { format: "arena" });
  await host.tell("start");
  await rival.awaitPairing();
  await player.control("Start battle").waitFor();
  await rival.act("resign");
  await rival.tell("ready", { is_ready: false });
  await host.tell("settings", { is_paused: true });
  await see("a room's game that never began", player.control("Back to the room"));
  await player.press("Back to the room");
  await see("between games", player.control("Take a break"));
  await host.tell("remove", { name: OWN });
  await see("removed", page.getByRole("heading", { name: "You are out of this room" }));
}
