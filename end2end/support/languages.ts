import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Player } from "./player";

const LOCALES = join(import.meta.dirname, "../../locales");

export const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.includes("."));

/** Gives a message by its id. */
export type Say = (id: string, values?: Record<string, FluentVariable>) => string;

/** A language's messages, as Fluent's own formatter has them. */
export function speaking(tag: string): Say {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const file of readdirSync(join(LOCALES, tag)).filter((name) => name.endsWith(".ftl"))) {
    bundle.addResource(new FluentResource(readFileSync(join(LOCALES, tag, file), "utf8")));
  }
  return (id, values) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`There is no message ${id}`);
    return bundle.formatPattern(pattern, values);
  };
}

/** Someone who finds things by the names that they have in one language. */
export class Speaker {
  readonly say: Say;

  constructor(
    readonly player: Player,
    readonly tag: string,
  ) {
    this.say = speaking(tag);
  }

  get page() {
    return this.player.page;
  }

  control(id: string) {
    return this.player.control(this.say(id));
  }

  /** Presses a control whose name begins with this message. */
  press(id: string) {
    const name = this.say(id)
      .replace(/\s/g, " ")
      .replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    return this.page
      .getByRole("main")
      .locator(this.player.control(new RegExp(`^${name}`)))
      .first()
      .click();
  }

  get enemy() {
    return this.page.getByRole("grid", { name: this.say("battle-enemy-waters") });
  }

  /** A cell of a board that is ten wide, by the name under which it is stored. */
  cell(at: string) {
    return this.enemy.getByRole("gridcell").nth(10 * (at.charCodeAt(0) - 65) + Number(at.slice(1)) - 1);
  }

  get result() {
    return this.page.getByRole("region", { name: this.say("ui-result"), exact: true });
  }

  /** Chooses another language, and waits for it. */
  async switchTo(tag: string) {
    await this.page.getByRole("combobox", { name: this.say("language") }).selectOption(tag);
    const next = new Speaker(this.player, tag);
    await this.page.getByRole("combobox", { name: next.say("language") }).waitFor();
    return next;
  }

  /** Has the computer reply at once, and opens the front page. */
  async arrive() {
    await this.page.goto(`${this.tag}/settings`);
    await this.page.getByRole("radio", { name: this.say("settings-pace-instant"), exact: true }).check();
    await this.page.getByRole("link", { name: "Wardroom" }).click();
  }

  /** Types moves wherever the focus is, as the keys of any layout would. */
  async type(...moves: string[]) {
    for (const move of moves) {
      await this.page.locator(":focus").dispatchEvent("keydown", { key: move[0] });
      await this.page.keyboard.insertText(move);
      await this.page.keyboard.press("Enter");
    }
  }
}
