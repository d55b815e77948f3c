// Every screen in a language that is 40% longer than English, on a narrow phone.
import { seedChance } from "../support/chance";
import { nestedBuild } from "../support/host";
import { lookAt, type See } from "../support/look";
import { test as online } from "../support/online";
import { NAMES, ONLINE_TOURS, TYPED } from "../support/online-screens";
import type { Player } from "../support/player";
import { readPseudo, unmarkedWords } from "../support/pseudo";
import { TOURS } from "../support/screens";
import { expect, PHONE, test } from "../support/test";

const SIZE = { name: "a narrow phone", width: 360, height: 700 };
/** Names, an unknown path, and the word that is typed in a play of Words. */
const KEPT = [...NAMES, ...TYPED, "Ada Bo Wardroom", "nowhere", "across"].join(" ").split(" ");
/** A move of chess; or in capitals, a word of Words, a code or a ship's numeral. */
const NOTATION = /^([KQRBN]?[a-h]?x?[a-h][1-8]|[A-Z]{2,}[a-z]?\d?)$/;

test.use({
  ...PHONE,
  viewport: SIZE,
  site: { folder: nestedBuild("pseudo"), base: "/" },
  expectedErrors: /status of 404 .*\/nowhere$/,
});
test.describe.configure({ timeout: 900_000 });

async function take(player: Player, tour: (see: See) => Promise<void>) {
  await seedChance(player.page);
  const [look, stop] = [lookAt(player, [SIZE]), readPseudo(player.page)];
  await tour(async (screen, ...landmarks) => {
    await look(screen, ...landmarks);
    const english = (await unmarkedWords(player.page)).filter((word) => !KEPT.includes(word) && !NOTATION.test(word));
    expect.soft(english, `English on ${screen}`).toEqual([]);
  }).finally(stop);
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`the ${part} screens have no English, and cut nothing`, ({ player }) =>
    take(player, (see) => tour(player, see)));
}
for (const [part, tour] of Object.entries(ONLINE_TOURS)) {
  online(`the ${part} screens have no English, and cut nothing`, ({ player, server }) =>
    take(player, (see) => tour(player, see, server)),
  );
}
