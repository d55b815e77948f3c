import { expect } from "@playwright/test";
import type { Server } from "./server";

/** Someone who plays through the API, which is far quicker than a second browser. */
export class Rival {
  /** The game that they are in. */
  game = "";
  room = "";

  private constructor(
    private readonly server: Server,
    private readonly token: string,
  ) {}

  /** With a password they have an account, and otherwise are a guest. */
  static async arrive(server: Server, name: string, password?: string) {
    const { token } = await server.call(password ? "/account" : "/players", undefined, { name, password });
    return new Rival(server, token);
  }

  /** Offers a game, and returns its link. */
  async invite(terms: object) {
    const { id, invite } = await this.call("/games", terms);
    this.game = id;
    return `online#${id}-${invite}`;
  }

  async join(link: string) {
    const [id, invite] = link.split("#")[1].split("-");
    this.game = id;
    await this.call(`/games/${id}/join`, { invite });
  }

  /** Challenges an account, or else the last person whom they played. */
  async challenge(terms: object, account?: string) {
    const opponent = account ? { account } : (await this.call("/people")).people[0].opponent;
    this.game = (await this.call("/challenges", { opponent, terms })).id;
  }

  /** Their one game that has not ended, which they are then in. */
  async awaitGame() {
    await expect.poll(async () => (await this.call("/games")).games).toHaveLength(1);
    this.game = (await this.call("/games")).games[0].id;
    return this.view();
  }

  /** Accepts a challenge, or takes up an open game. */
  async accept(id = this.game) {
    this.game = id;
    await this.call(`/games/${id}/join`, {});
  }

  /** Opens a room, and returns its link. */
  async host(terms: object) {
    const { id, invite } = await this.call("/rooms", terms);
    this.room = id;
    return `room#${id}-${invite}`;
  }

  async enter(link: string) {
    const [id, invite] = link.split("#")[1].split("-");
    this.room = id;
    await this.tell("join", { invite });
  }

  /** Makes a request of their room. */
  tell(action: string, body = {}) {
    return this.call(`/rooms/${this.room}/${action}`, body);
  }

  /** Stays at their room until it has a game for them. */
  async awaitPairing() {
    const ask = async () => {
      this.game = (await this.call(`/rooms/${this.room}`)).game;
      return this.game;
    };
    await expect.poll(ask).not.toBeNull();
  }

  /** Joins a queue, and stays there until paired. */
  async meet(game: string, rules?: string[]) {
    const ask = async () => {
      this.game = (await this.call("/queue", { game, rules })).id;
      return this.game;
    };
    await expect.poll(ask).toBeDefined();
  }

  view() {
    return this.call(`/games/${this.game}`);
  }

  async act(action: string) {
    await this.call(`/games/${this.game}/actions`, { nth: (await this.view()).nth, action });
  }

  async call(path: string, body?: object) {
    const answer = await this.server.call(path, this.token, body);
    if (answer.error) throw new Error(`${path}: ${answer.message}`);
    return answer;
  }
}
