import { expect, type Locator, type Page } from "@playwright/test";
import { fromPseudo } from "./pseudo";

export type Board = "Your fleet" | "Enemy waters" | "Where it expects your ships";

/** A Classic fleet on every other row, against the left edge. */
export const ROWS = ["A1 A5", "C1 C4", "E1 E3", "G1 G3", "I1 I2"];

const UNDER_MORE: (string | RegExp)[] = [
  ...["Pause", "Log", "Resign", "See scores", "Change game", "New game", "Hint"],
  ...["Flip", "Import and export", "Draw", "Offer a draw", "Undo and continue", "Swap", "Pass"],
  ...["Players", "Lock the room", "Let bots join", "Unlock the room", "Use random names", "Play too", "End now"],
];

/** The cells from one end of a ship to the other, given as `A1 A5` or `A1-A5`. */
export function cellsOf(ends: string) {
  const [first, last = first] = ends.split(/[ -]/).map((end) => [end.charCodeAt(0), Number(end.slice(1))]);
  const cells: string[] = [];
  for (let row = first[0]; row <= last[0]; row++) {
    for (let column = first[1]; column <= last[1]; column++) cells.push(String.fromCharCode(row) + column);
  }
  return cells;
}

/** The daily fleets of some dates, which never change. */
export const DAILY = {
  "2026-12-24": "A6-A10 J1-J4 D1-D3 E5-E7 A1-A2".split(" ").flatMap(cellsOf),
  "2026-12-25": "A6-E6 D3-G3 B2-B4 E10-G10 H3-H4".split(" ").flatMap(cellsOf),
  "2027-03-27": "F10-J10 I2-I5 C2-E2 C5-E5 G9-H9".split(" ").flatMap(cellsOf),
  "2027-03-28": "B5-B9 C9-F9 E2-G2 G1-I1 A6-A7".split(" ").flatMap(cellsOf),
};

/** The shots that solve the daily puzzle of 24 December 2026. */
export const PUZZLE = "C4 B4 C3 D6 C6 B6 E4 E6".split(" ");

export async function centre(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Someone at one tab, who finds things by role and name. */
export class Player {
  constructor(readonly page: Page) {}

  // Finding

  control(name: string | RegExp) {
    const options = { name, exact: true };
    return this.page.getByRole("button", options).or(this.page.getByRole("link", options));
  }

  board(name: Board) {
    return this.page.getByRole("grid", { name });
  }

  cell(board: Board, at: string) {
    return this.board(board).getByRole("gridcell", { name: new RegExp(`^${at},`) });
  }

  docked(ship: string) {
    return this.page.getByRole("region", { name: "Dock" }).getByRole("button", { name: ship });
  }

  get status() {
    return this.page.getByRole("status");
  }

  get clock() {
    return this.page.getByRole("timer");
  }

  get scoreboard() {
    return this.page.getByRole("region", { name: "Scoreboard" });
  }

  get result() {
    return this.page.getByRole("region", { name: "Result", exact: true });
  }

  get moments() {
    return this.page.getByRole("list", { name: "Moments" }).getByRole("listitem");
  }

  get title() {
    return this.page.getByRole("heading", { level: 1 });
  }

  rows(table: "Best wins" | "Every game") {
    return this.page
      .getByRole("table", { name: table })
      .getByRole("row")
      .filter({ has: this.page.getByRole("cell") });
  }

  /** The number on a card, such as Par. */
  figure(name: string) {
    const term = this.page.getByRole("term").filter({ hasText: new RegExp(`^${name}$`) });
    return term.locator("xpath=..").getByRole("definition");
  }

  /** The coordinates of the cells whose state matches. */
  async cells(board: Board, state: RegExp) {
    await this.board(board).waitFor();
    const names = await this.board(board).evaluate((grid) =>
      [...grid.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel ?? ""),
    );
    return names.map((name) => fromPseudo(name).split(", ")).flatMap(([at, now]) => (state.test(now) ? [at] : []));
  }

  shotsOn(board: Board) {
    return this.cells(board, /^(miss|hit|sunk)/);
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
  }

  /** Where the away ships are, or with 0 the home ones, read from the saved game as its documented format allows. */
  async enemyShips(owner = 1) {
    await this.board("Enemy waters").waitFor();
    return this.storedShips(owner);
  }

  async storedShips(owner = 1) {
    const open = Object.entries(await this.storage()).filter(([key]) => key.includes("/open/"));
    const [latest] = open.map(([, text]) => JSON.parse(text)).sort((a, b) => b.date - a.date);
    return (latest.fleets[owner] as string).split(" ").map(cellsOf);
  }

  async enemyWater(owner = 1) {
    const ships = (await this.enemyShips(owner)).flat();
    return (await this.cells("Enemy waters", /^unknown/)).filter((at) => !ships.includes(at));
  }

  // Acting

  /** Presses a control, having first unfolded it if it is one of those that are folded away. */
  async press(name: string | RegExp) {
    if (name === "House rules") await this.unfold(this.control(name), this.control(/Change$/));
    if (UNDER_MORE.includes(name)) await this.unfold(this.control(name), this.control("More"));
    await this.control(name).click();
  }

  async choose(option: string) {
    const name = ["Classic", "Russian"].includes(option) ? `${option} 10×10` : option;
    const radio = this.page.getByRole("radio", { name, exact: true });
    await this.unfold(radio, this.control(/Change$/));
    await radio.check();
  }

  private async unfold(wanted: Locator, fold: Locator) {
    const folded = fold.and(this.page.locator("[aria-expanded=false]:not(:has(dialog[open]) *)"));
    await wanted.or(folded).first().waitFor();
    if (!(await wanted.isVisible())) await folded.click();
  }

  /** Opens the house rules, the rarer ones too. */
  async openHouseRules() {
    await this.press("House rules");
    const more = this.page.getByRole("dialog").getByRole("button", { name: "More" });
    if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
  }

  confirm(action: string) {
    return this.page.getByRole("dialog").getByRole("button", { name: action }).click();
  }

  /** Follows a link in the header. */
  async visit(page: string) {
    if (await this.control("Menu").isVisible()) await this.press("Menu");
    await this.page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: page }).click();
  }

  /** Opens the menu with the computer set to reply at once, and makes these choices. */
  async arrive(...options: string[]) {
    await this.page.goto("settings");
    await this.choose("Instant");
    await this.visit("Battleship");
    for (const option of options) await this.choose(option);
  }

  async quickBattle(...options: string[]) {
    await this.arrive(...options);
    await this.press("Quick battle");
    await this.board("Enemy waters").waitFor();
  }

  /** Switches these house rules on, from the menu. */
  async houseRules(...rules: string[]) {
    await this.openHouseRules();
    for (const rule of rules) await this.page.getByRole("dialog").getByLabel(rule).check();
    await this.press("Done");
  }

  async battleUnder(rules: string[], ...options: string[]) {
    await this.arrive(...options);
    await this.houseRules(...rules);
    await this.press("Quick battle");
    await this.board("Enemy waters").waitFor();
  }

  async nameFriends() {
    await this.page.getByRole("textbox", { name: "Player 1" }).fill("Ada");
    await this.page.getByRole("textbox", { name: "Player 2" }).fill("Bo");
  }

  /** Misses until this weapon has been earned. */
  async earn(weapon: string) {
    await this.control(weapon).waitFor();
    for (const at of await this.enemyWater()) {
      if (await this.control(weapon).isEnabled()) return;
      await this.type(at);
    }
    throw new Error(`The ${weapon} was never earned`);
  }

  async skipWarmUp() {
    await this.press("Skip to today’s puzzle");
    await expect(this.title.filter({ hasText: /^Daily puzzle/ })).toBeVisible();
  }

  async startPlacing() {
    await this.page.goto("./");
    await this.press("Play");
    await this.board("Your fleet").waitFor();
  }

  /** Types each move wherever the focus is, and enters it. */
  async type(...moves: string[]) {
    await this.control(/^(Fire|Place)$/).waitFor();
    for (const move of moves) {
      await this.page.keyboard.type(move);
      await this.page.keyboard.press("Enter");
    }
  }

  async fire(...cells: string[]) {
    for (const at of cells) await this.cell("Enemy waters", at).click();
  }

  /** Sinks the computer's fleet, after so many misses. */
  async win(misses = 0) {
    await this.type(...(await this.enemyWater()).slice(0, misses), ...(await this.enemyShips()).flat());
    await expect(this.title.filter({ hasText: /^Victory/ })).toBeVisible();
  }

  /** Fires against the Admiral, whose reply is never at once. */
  async trade(...cells: string[]) {
    for (const at of cells) {
      await this.status.getByText(/Your turn|Fire again|Hint:|Aimed/).waitFor();
      await this.type(at);
    }
  }

  /** Opens the review of the game just finished, and waits for its grades. */
  async review() {
    await this.press("Review");
    await this.graded();
  }

  /** Goes on from a review's lessons to its odds, at the first shot. */
  async shotByShot() {
    await this.press("Shot by shot");
    await this.page.getByRole("slider").fill("0");
  }

  async graded() {
    const accuracy = this.figure("Smart shots").and(this.page.locator("[aria-busy=false] *"));
    const failure = this.page.getByRole("alert").filter({ hasText: "could not be graded" });
    await accuracy.or(failure).waitFor();
    expect(await failure.allInnerTexts()).toEqual([]);
    await expect(accuracy).toHaveText(/\d%$/);
  }

  importGames(text: string) {
    return this.page
      .getByLabel("Import")
      .setInputFiles({ name: "games.json", mimeType: "", buffer: Buffer.from(text) });
  }

  store(items: Record<string, string>) {
    return this.page.evaluate((items) => void Object.assign(localStorage, items), items);
  }

  /** Presses a button that hands out text, and returns the text. */
  async take(action: string) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(action);
    const copied = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).not.toBe("");
    return copied();
  }

  /** Fires at the water first, and then at the ships, until the game is over. */
  async dawdle() {
    for (const at of [...(await this.enemyWater()), ...(await this.enemyShips()).flat()]) {
      if (!(await this.control("Fire").isVisible())) return;
      await this.type(at);
    }
  }

  async resign() {
    await this.press("Resign");
    await this.confirm("Resign");
  }

  /** Hides or shows the tab. A headless browser has no tabs to switch between. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  // Checking

  expectShip(ship: string, ends: string | null) {
    return expect.poll(() => this.cells("Your fleet", new RegExp(`^${ship}$`))).toEqual(ends ? cellsOf(ends) : []);
  }

  /** A count that already holds passes at once, so first wait for whatever might have changed it. */
  expectShots(board: Board, count: number) {
    return expect.poll(async () => (await this.shotsOn(board)).length).toBe(count);
  }
}
