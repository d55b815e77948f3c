import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { DIST } from "./host";

const PROGRAM = process.env.WARDROOM_SERVER_PROGRAM ?? join(DIST, "../target/debug/wardroom-server");

const run = promisify(execFile);

const CHALLENGE = 'HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic realm="School"\r\nContent-Length: 0\r\n\r\n';

/** The real server and its database, behind a line that a test can cut. The address outlasts a restart. */
export class Server {
  /** While set, connections stay open and nothing passes, as in a tunnel. */
  silent = false;
  /** If set, the line is a proxy that refuses any request without this `Authorization`. */
  authorization?: string;
  address = "";
  private folder = "";
  private port = 0;
  private child?: ChildProcess;
  private readonly bots: ChildProcess[] = [];
  private readonly lines = new Set<Socket>();

  private readonly listener = createServer((outer) => {
    const inner = connect(this.port, "127.0.0.1");
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ]) {
      this.lines.add(from.setNoDelay());
      from.on("data", (bytes) => {
        if (from === outer && !this.isAuthorized(String(bytes))) outer.end(CHALLENGE);
        else if (!this.silent) to.write(bytes);
      });
      from.on("error", () => "it closes next");
      from.on("close", () => this.lines.delete(from) && to.end());
    }
  });

  constructor(
    private readonly site = DIST,
    private readonly flags: string[] = [],
  ) {}

  private isAuthorized(text: string) {
    return !this.authorization || !/^(GET|POST) /.test(text) || text.includes(this.authorization);
  }

  async open() {
    this.folder = await mkdtemp(join(tmpdir(), "wardroom-"));
    await this.start();
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}/`;
  }

  async start() {
    const options = ["--listen", "127.0.0.1:0", "--site", this.site, "--database", join(this.folder, "games.db")];
    const child = spawn(PROGRAM, [...options, ...this.flags], { stdio: ["ignore", "pipe", "inherit"] });
    this.child = child;
    const [line] = await once(child.stdout, "data");
    this.port = Number(new URL(String(line).trim().replace(/.* /, "")).port);
  }

  /** Runs one of the operator's commands, and returns what it prints. */
  async command(...words: string[]) {
    return (await run(PROGRAM, [...words, "--database", join(this.folder, "games.db")])).stdout;
  }

  /** Makes it members-only, and returns its code. */
  async closeClub() {
    return (await this.command("club", "--members-only")).trim().replace(/.* /s, "");
  }

  /** Makes a bot's account, and has the real command play a built-in level with it until the server closes. */
  async connectBot(name: string, game: string, ...flags: string[]) {
    const { token } = await this.call("/account", undefined, { name, password: "eight bells", bot: true });
    const env = { ...process.env, WARDROOM_TOKEN: token };
    this.bots.push(
      spawn(join(PROGRAM, "../wardroom"), [game, "connect", this.address, ...flags], { env, stdio: "ignore" }),
    );
  }

  /** As a crash would. */
  async kill() {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
  }

  /** Takes a backup. The function returned stops the server, puts that backup in its place, and starts it. */
  async backUp() {
    const [database, copy] = ["games.db", "copy.db"].map((name) => join(this.folder, name));
    await run(PROGRAM, ["backup", copy, "--database", database]);
    return async () => {
      await this.kill();
      for (const suffix of ["", "-wal", "-shm"]) await rm(database + suffix, { force: true });
      await run(PROGRAM, ["restore", copy, "--database", database]);
      await this.start();
    };
  }

  async close() {
    for (const bot of this.bots) bot.kill("SIGKILL");
    await this.kill();
    for (const line of this.lines) line.destroy();
    this.listener.close();
    await rm(this.folder, { recursive: true });
  }

  /** Calls the API as a script would. With a body it is a `POST`. */
  async call(path: string, token?: string, body?: object) {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    return (await fetch(`${this.address}api/v1${path}`, request)).json();
  }
}
