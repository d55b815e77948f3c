import { expect, type Page } from "@playwright/test";

type Traffic = { questions: string[]; endings: number };
declare const workerTraffic: Traffic;

function record() {
  const traffic: Traffic = { questions: [], endings: 0 };
  Object.assign(window, { workerTraffic: traffic });
  window.Worker = class extends Worker {
    postMessage(question: string, ports?: unknown) {
      traffic.questions.push(question);
      super.postMessage(question, ports as Transferable[]);
    }
    terminate() {
      traffic.endings++;
      super.terminate();
    }
  };
  // Each answer comes back on a channel of its own.
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener("message", () => traffic.endings++);
    }
  };
}

/** What passes between a page and its Web Workers, since the page was last loaded. */
export class Workers {
  private constructor(private readonly page: Page) {}

  static async watch(page: Page) {
    await page.addInitScript(record);
    return new Workers(page);
  }

  /** Keeps every worker from starting until the function returned is called. */
  async hold() {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await this.page.context().route("**/*-worker_bg.wasm", async (route) => {
      await released;
      await route.continue().catch(() => "its worker is gone");
    });
    return release;
  }

  questions() {
    return this.page.evaluate(() => workerTraffic.questions);
  }

  /** Waits for the first question. */
  asked() {
    return expect.poll(() => this.questions()).not.toEqual([]);
  }

  /** Waits until each question has been answered, or its worker stopped. */
  finished() {
    const isFinished = () => workerTraffic.endings >= Math.max(1, workerTraffic.questions.length);
    return expect.poll(() => this.page.evaluate(isFinished)).toBe(true);
  }
}
