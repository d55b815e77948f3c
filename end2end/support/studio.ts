import { Camera } from "./film";
import type { Player } from "./player";
import { ARMED, stage } from "./staged";

export const RATE = 22_050;
const TAKE = 6;

declare const studio: { time: number; context: OfflineAudioContext };

/** Gives the page a recorder in place of its loudspeaker, whose time the test moves. */
function install([rate, length]: number[]) {
  const studio = { time: 0, context: {} };
  class Recorder extends OfflineAudioContext {
    constructor() {
      super(1, length, rate);
      studio.context = this;
    }
    get currentTime() {
      return studio.time;
    }
    resume = async () => {};
    suspend = async () => {};
  }
  Object.assign(window, { studio, AudioContext: Recorder });
}

/** Plays a battle that has each of its sounds, and renders each by itself. */
export async function recordBattle(player: Player) {
  const { page } = player;
  await page.addInitScript(install, [RATE, RATE * TAKE * 50]);
  const camera = await Camera.watch(page);
  // The computer's next shot can only be A3.
  await stage(player, { rules: ARMED, shots: "J1 B1 J2 B2 J3 A1 J4 A2" });
  await camera.hold();
  const names: string[] = [];
  const take = async (name: string, millis: number, act?: () => Promise<unknown>) => {
    await page.evaluate((time) => (studio.time = time), TAKE * names.push(name) - TAKE + 0.1);
    await act?.();
    await camera.advance(millis);
  };
  const shoot = async (name: string, at: string, weapon?: string, reply = "") => {
    if (weapon) await player.press(weapon);
    await take(name, 600, () => player.type(at));
    await take(reply, 1800);
  };
  await shoot("miss", "J10", undefined, "struck");
  await shoot("hit", "I1");
  await shoot("sinking", "I2");
  await shoot("missile", "J7", "Missile");
  await shoot("nuke", "E8", "Nuke");
  for (const at of "G1 G2 G3 E1 E2 E3 C1 C2 C3".split(" ")) await shoot("", at);
  await shoot("last ship", "C4");
  await shoot("blitz", "H8", "Blitz");
  await take("defeat", 600, async () => {
    await page.keyboard.press("Escape");
    await player.resign();
  });
  const bytes = await page.evaluate(async () => {
    const samples = (await studio.context.startRendering()).getChannelData(0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([samples]));
    return new Promise<string>((read) => (reader.onload = () => read(String(reader.result).split(",")[1])));
  });
  const all = new Float32Array(new Uint8Array(Buffer.from(bytes, "base64")).buffer);
  const takes = names.map(
    (name, place) => [name, all.subarray(RATE * TAKE * place, RATE * TAKE * (place + 1))] as const,
  );
  return Object.fromEntries(takes.filter(([name]) => name));
}

export const peakOf = (samples: Float32Array) => samples.reduce((peak, it) => Math.max(peak, Math.abs(it)), 0);

/** The energy that a phone's speaker would give out, in decibels: it falls away below 400 Hz. */
export function onAPhone(samples: Float32Array) {
  const keep = 1 / (1 + (2 * Math.PI * 400) / RATE);
  const highPass = (from: Float32Array) => {
    let out = 0;
    return from.map((it, place) => (out = keep * (out + it - (from[place - 1] ?? 0))));
  };
  return decibels(highPass(highPass(samples)));
}

export const decibels = (samples: Float32Array) =>
  10 * Math.log10(samples.reduce((sum, it) => sum + it * it, 0) / RATE);
