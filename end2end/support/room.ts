import { expect } from "@playwright/test";
import type { Player } from "./player";

export const waters = ({ page }: Player) => page.getByRole("grid");

export const standings = ({ page }: Player) =>
  page
    .getByRole("table", { name: "Standings" })
    .getByRole("row")
    .filter({ has: page.getByRole("cell") });

export const roomLink = ({ page }: Player) => page.getByRole("textbox", { name: "Invitation link" }).inputValue();

/** Opens a room from the front page, makes these choices, and returns its link. */
export async function hostRoom(host: Player, ...options: string[]) {
  await host.page.goto("./");
  await host.press("Host a room");
  const link = await roomLink(host);
  for (const option of options) await host.choose(option);
  return link;
}

/** Answers the invitation that is on screen. */
export async function enter(player: Player, name: string) {
  await player.page.getByRole("textbox", { name: "Your nickname" }).fill(name);
  await player.press("Join");
  await expect(player.page.getByRole("textbox", { name: "Your nickname" })).toBeHidden();
}
