import type { Locator, Page } from "@playwright/test";
import { centre } from "./player";

type Point = { x: number; y: number };

/** Real input from one kind of pointer. */
export interface Pointer {
  down(on: Locator | Point): Promise<void>;
  move(to: Locator | Point): Promise<void>;
  up(): Promise<void>;
}

const pointOf = async (target: Locator | Point) => ("x" in target ? target : centre(target));

export async function drag(pointer: Pointer, from: Locator | Point, to: Locator | Point) {
  await pointer.down(from);
  await pointer.move(to);
  await pointer.up();
}

export function mouse(page: Page): Pointer {
  const move = async (to: Locator | Point) => {
    const { x, y } = await pointOf(to);
    await page.mouse.move(x, y, { steps: 4 });
  };
  return { down: (on) => move(on).then(() => page.mouse.down()), move, up: () => page.mouse.up() };
}

export async function pen(page: Page): Promise<Pointer> {
  const devtools = await page.context().newCDPSession(page);
  let at = { x: 0, y: 0 };
  const send = async (type: "mousePressed" | "mouseMoved" | "mouseReleased", to: Locator | Point) => {
    at = await pointOf(to);
    const buttons = type === "mouseReleased" ? 0 : 1;
    await devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", buttons, pointerType: "pen" });
  };
  return {
    down: (on) => send("mousePressed", on),
    move: (to) => send("mouseMoved", to),
    up: () => send("mouseReleased", at),
  };
}

export async function finger(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let at = { x: 0, y: 0 };
  const send = async (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...points: Point[]) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
  return {
    async down(on: Locator | Point) {
      at = await pointOf(on);
      await send("touchStart", at);
    },
    async move(to: Locator | Point) {
      const end = await pointOf(to);
      await send("touchMove", { x: (at.x + end.x) / 2, y: (at.y + end.y) / 2 });
      at = end;
      await send("touchMove", at);
    },
    addSecond: () => send("touchStart", at, { x: 200, y: 80 }),
    up: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
  };
}
