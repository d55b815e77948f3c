import type { Page } from "@playwright/test";

/** Stops the page's time, timers and animations alike, and moves it on a frame at a time. */
export class Camera {
  private constructor(private readonly page: Page) {}

  /** Call it before the page is opened, and `hold` once the scene is set. */
  static async watch(page: Page) {
    await page.clock.install();
    return new Camera(page);
  }

  async hold() {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    // The date is fixed meanwhile, or on a busy machine it might pass the moment at which it is to pause.
    const { clock } = this.page;
    const now = await this.page.evaluate(() => Date.now());
    await clock.setFixedTime(now);
    await clock.pauseAt(now + 2000);
    await clock.setSystemTime(now + 2000);
  }

  async advance(millis: number) {
    await this.page.evaluate((millis) => {
      for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + millis;
    }, millis);
    await this.page.clock.runFor(millis);
  }

  /** A picture after each step. */
  async film(millis: number, step: number) {
    const frames: Buffer[] = [];
    for (let time = 0; time < millis; time += step) {
      await this.advance(step);
      frames.push(await this.page.screenshot({ type: "jpeg", quality: 92 }));
    }
    return frames;
  }
}
