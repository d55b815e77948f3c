// Films the end of a battle against the computer, for the README.
import sharp from "sharp";
import { Camera } from "../support/film";
import { ARMED, byTurns, stage } from "../support/staged";
import { test } from "../support/test";

const FRAME = 50;

test.use({ viewport: { width: 1120, height: 800 } });

test("a battle", async ({ page, player }) => {
  const camera = await Camera.watch(page);
  await stage(player, {
    rules: { ...ARMED, stock: [1, 0] },
    fleets: ["B2-B6 D9-G9 I2-I4 E4-G4 J7-J8", "F3-F7 B8-E8 H2-J2 I6-I8 B2-C2"],
    shots: byTurns(
      "E5 H2 I2 J2 D4 B2 C2 G9 I7 I6 I8 C5 C8 B8 D8 E8 F4".split(" "),
      "F6 E4 F4 G4 C8 H7 J7 J8 D2 G2 A9 I3 I2 I4 H5 B2 B3".split(" "),
    ),
  });
  await player.store({ "wardroom/settings": '{"version":1,"settings":{"learned":{"firing":true}}}' });
  await page.reload();
  await player.board("Enemy waters").waitFor();
  await camera.hold();
  const frames = await camera.film(300, FRAME);
  for (const [at, millis, weapon] of [
    ["G4", 1700],
    ["F6", 2000, "Missile"],
    ["F3", 4200],
  ] as const) {
    if (weapon) await player.press(weapon);
    await player.cell("Enemy waters", at).click({ force: true });
    frames.push(...(await camera.film(millis, FRAME)));
  }
  const small = await Promise.all(frames.map((frame) => sharp(frame).resize(832).png().toBuffer()));
  const delay = frames.map((_, place) => (place === frames.length - 1 ? 1500 : FRAME));
  await sharp(small, { join: { animated: true } })
    .webp({ delay, quality: 70 })
    .toFile("../docs/battle.webp");
});
