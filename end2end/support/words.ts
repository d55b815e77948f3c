import type { Player } from "./player";
import { fromPseudo } from "./pseudo";

type Deal = {
  racks: string[];
  mode?: "board" | "race";
  /** The computer's level. It has the second seat. */
  level?: string;
  /** Each action, and the tiles then drawn. */
  turns?: string[][];
};

const NAMES = ["Ada", "Bo", "Cy", "Di"];

/** Someone at the table of Words. */
export class WordsPlayer {
  constructor(readonly player: Player) {}

  get board() {
    return this.player.page.getByRole("grid", { name: "Word board" });
  }

  square(at: string) {
    return this.board.getByRole("gridcell", { name: new RegExp(`^${at},`) });
  }

  get slots() {
    return this.player.page.getByRole("grid", { name: "Your rack" }).getByRole("gridcell");
  }

  /** A letter, or `blank`. */
  tile(name: string) {
    return this.slots.and(this.player.page.getByLabel(new RegExp(`^${name}(,|$)`))).first();
  }

  /** The rack from left to right, with `?` for a blank and `.` for an empty place. */
  async rack() {
    await this.tile(".*").waitFor();
    const names = await this.slots.evaluateAll((slots) => slots.map((slot) => slot.ariaLabel ?? ""));
    return names
      .map(fromPseudo)
      .map((name) => ({ blank: "?", empty: "." })[name] ?? name[0])
      .join("");
  }

  get turns() {
    return this.player.page.getByRole("list", { name: "Turns" }).getByRole("listitem");
  }

  get news() {
    return this.player.status.first();
  }

  /** Opens a game with known tiles, stored as its documented format allows. */
  async deal({ racks, mode = "board", level, turns = [] }: Deal) {
    const { page } = this.player;
    const players = racks.map((rack, seat) => [level && seat ? "Computer" : NAMES[seat], rack]);
    const computer = level && { level, seat: 1 };
    const table = { version: 1, id: "0000000000ab", date: 1, computer, game: { mode, players, turns }, missed: [] };
    await page.goto("settings");
    await page.evaluate(
      (text) => localStorage.setItem("wardroom/words/open/0000000000ab", text),
      JSON.stringify(table),
    );
    await page.goto("words");
    await this.news.waitFor();
  }

  async start(...options: string[]) {
    const { page } = this.player;
    if (!page.url().endsWith("words")) await page.goto("words");
    await this.player.press("New game");
    for (const option of options) await this.player.choose(option);
    await this.player.press("Start");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }

  async write(word: string) {
    await this.player.page.keyboard.type(word);
    await this.player.page.keyboard.press("Enter");
  }

  async pass() {
    await this.player.press("Pass");
    await this.player.confirm("Pass");
  }

  /** Takes the Admiral's advice until the game is over. */
  async followHints() {
    const { player, news } = this;
    const over = player.control("Play again");
    for (let turn = 0; ; turn++) {
      await news
        .getByText(/Your turn|Spell a word|across the centre/)
        .or(over)
        .waitFor();
      if (await over.isVisible()) return;
      const before = await this.turns.count();
      await player.press("Hint");
      if (turn === 0) await player.confirm("Show hint");
      const hint = await news.getByText(/^Hint:/).innerText();
      if (hint.includes("point")) await player.page.keyboard.press("Enter");
      else await this.pass();
      await this.turns.nth(before).waitFor();
    }
  }
}
