import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";

/** How a browser that Playwright cannot drive is started, over WebDriver. */
export type Engine = {
  /** The programs that must be installed. Of each list, any one will do. */
  needs: string[][];
  command: (port: number) => string[];
  capabilities: () => object;
};

const find = (programs: string[]) =>
  programs
    .map((name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout?.trim())
    .find(Boolean);
const FIREFOX = ["firefox-esr", "firefox"];

/** With system access, a test can press a notification, which is no part of a page. */
export const firefox = (preferences = {}, hasSystemAccess = false): Engine => ({
  needs: [FIREFOX, ["geckodriver"]],
  command: (port) => [
    "geckodriver",
    `--port=${port}`,
    "--websocket-port=0",
    ...(hasSystemAccess ? ["--allow-system-access"] : []),
  ],
  capabilities: () => ({
    "moz:firefoxOptions": {
      binary: find(FIREFOX),
      args: ["-headless"],
      // No look-ups in the background, and a fine pointer that can hover.
      prefs: {
        "network.dns.disabled": true,
        "ui.primaryPointerCapabilities": 6,
        "ui.allPointerCapabilities": 6,
        ...preferences,
      },
    },
  }),
});

export const ENGINES: Record<string, Engine> = {
  Firefox: firefox(),
  WebKit: {
    needs: [["WebKitWebDriver"], ["xvfb-run"]],
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({}),
  },
};

/** Skips the test on a machine that lacks the engine. CI installs every browser, so there that is a failure. */
export function requireEngine({ needs }: Engine) {
  const lacks = needs.flatMap((names) => (find(names) ? [] : names[0])).join(" and ");
  expect(process.env.WARDROOM_EVERY_BROWSER ? lacks : "").toBe("");
  if (lacks) console.warn(`A test is skipped, as this machine lacks ${lacks}.`);
  test.skip(lacks !== "");
}

export const control = (name: string) => `//*[self::button or self::a][normalize-space()='${name}']`;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** The driver has failed without a cause, which WebKit's rarely does on a busy machine. */
export class DriverFailure extends Error {}

export const ENTER = "\uE007";

/** One browser, in which things are found by XPath. */
export class Session {
  private constructor(
    private readonly driver: ChildProcess,
    private address: string,
  ) {}

  /** Runs `steps` in a fresh browser, and always ends it. */
  static async use(engine: Engine, steps: (session: Session) => Promise<void>) {
    const port = await freePort();
    const [program, ...options] = engine.command(port);
    const session = new Session(
      spawn(program, options, { stdio: "ignore", detached: true }),
      `http://127.0.0.1:${port}`,
    );
    try {
      await expect(() => session.call("GET", "/status")).toPass();
      const { sessionId } = await session.call("POST", "/session", {
        capabilities: { alwaysMatch: engine.capabilities() },
      });
      session.address += `/session/${sessionId}`;
      await session.call("POST", "/timeouts", { implicit: 60_000, script: 120_000 });
      await session.call("POST", "/window/rect", { width: 1280, height: 950 });
      await steps(session);
    } finally {
      await session.call("DELETE", "").catch(() => "it never began");
      if (session.driver.pid) process.kill(-session.driver.pid);
    }
  }

  private async call(method: string, path: string, body?: object) {
    const { value } = await (
      await fetch(this.address + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (!value?.error) return value;
    const Failure = value.error === "unknown error" && !value.message ? DriverFailure : Error;
    throw new Failure(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
  }

  /** Runs the body of an async function in the page. */
  run(script: string, ...args: unknown[]) {
    return this.call("POST", "/execute/sync", { script: `return (async () => { ${script} })()`, args });
  }

  /** The same, in Firefox's own window. */
  async runInBrowser(script: string) {
    await this.call("POST", "/moz/context", { context: "chrome" });
    return this.run(script).finally(() => this.call("POST", "/moz/context", { context: "content" }));
  }

  /** Opens an address, or with none reloads. Fails if the page before raised an error. */
  async open(url?: string) {
    await this.expectNoErrors();
    await (url ? this.call("POST", "/url", { url }) : this.call("POST", "/refresh", {}));
    await this.run(`
      window.errors = [];
      addEventListener("error", (event) => errors.push(event.message));
      addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));`);
  }

  async expectNoErrors() {
    expect(await this.run("return window.errors ?? []")).toEqual([]);
  }

  /** Waits for an element. */
  find(xpath: string) {
    return this.call("POST", "/element", { using: "xpath", value: xpath });
  }

  /** Presses on the first of these, and lets go on the last. */
  async drag(...xpaths: string[]) {
    const moves = [];
    for (const xpath of xpaths)
      moves.push({ type: "pointerMove", origin: await this.find(xpath), x: 0, y: 0, duration: 50 });
    const actions = [moves[0], { type: "pointerDown", button: 0 }, ...moves.slice(1), { type: "pointerUp", button: 0 }];
    await this.call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  click(xpath: string) {
    return this.drag(xpath);
  }

  type(text: string) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.call("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.call("GET", "/screenshot"), "base64");
  }
}
