import type { Player } from "./player";

/** Someone at the chess table. */
export class ChessPlayer {
  constructor(readonly player: Player) {}

  get board() {
    return this.player.page.getByRole("grid", { name: "Chessboard" });
  }

  square(at: string) {
    return this.board.getByRole("gridcell", { name: new RegExp(`^${at},`) });
  }

  get moves() {
    return this.player.page.getByRole("list", { name: "Moves" }).getByRole("button");
  }

  /** What the table says, as against a dialog. */
  get news() {
    return this.player.status.first();
  }

  /** Starts a game with these choices, from a FEN if one is given. */
  async start(options: string[], fen = "") {
    const { page } = this.player;
    if (!page.url().endsWith("chess")) await page.goto("chess");
    await this.player.press("New game");
    for (const option of options) await this.player.choose(option);
    await page.getByLabel("Start from a position").fill(fen);
    await this.player.press("Start");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }

  async type(moves: string) {
    const field = this.player.page.getByRole("textbox", { name: "Your move" });
    for (const move of moves.split(" ")) {
      await field.fill(move);
      await field.press("Enter");
    }
  }

  async click(squares: string) {
    for (const at of squares.split(" ")) await this.square(at).click();
  }

  async importFile(content: Buffer) {
    await this.player.page.getByLabel("Import file").setInputFiles({ name: "a.pgn", mimeType: "", buffer: content });
  }
}
