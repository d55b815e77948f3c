import type { Page } from "@playwright/test";
import { nestedBuild } from "../support/host";
import { LANGUAGES, Speaker, speaking } from "../support/languages";
import { lookAt } from "../support/look";
import { test as online } from "../support/online";
import { cellsOf, Player, ROWS } from "../support/player";
import { expect, PHONE, test } from "../support/test";

const language = (page: Page) => page.locator("html").getAttribute("lang");
const live = (page: Page) => page.locator("body > main h1");
const path = (page: Page) => page.url().replace(/^http:\/\/[^/]+/, "");

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl-PL" });
  const say = speaking("pl");

  for (const site of [undefined, { folder: nestedBuild("first"), base: "/games/wardroom/" }]) {
    test.describe(`at ${site?.base ?? "/"}`, () => {
      if (site) test.use({ site });

      test("the first visit is in Polish before the code arrives, and fetches no other language", async ({
        page,
        host,
      }) => {
        let release = () => {};
        const released = new Promise<void>((resolve) => (release = resolve));
        await page.route("**/*.wasm", (request) => released.then(() => request.continue()));
        await page.goto("./", { waitUntil: "domcontentloaded" });
        await expect(page.locator("#splash h1")).toHaveText("Statki");
        await expect(page).toHaveTitle("Statki · Wardroom");
        await page.getByRole("button", { name: say("menu-quick-battle") }).click();
        release();
        await page.getByRole("grid", { name: say("battle-enemy-waters") }).waitFor();
        expect([await language(page), path(page)]).toEqual(["pl", `${site?.base ?? "/"}pl/play`]);
        expect(host.sent.flatMap(({ path }) => path.match(/\w+\.txt$/) ?? [])).toEqual(["pl.txt"]);
        const manifest = await page.locator("link[rel=manifest]").evaluate((link: HTMLLinkElement) => link.href);
        expect(await (await page.request.get(manifest)).json()).toMatchObject({ lang: "pl", name: say("app-name") });
      });
    });
  }

  test("an address that names a language has it, and one that names none has the last choice", async ({
    page,
    player,
  }) => {
    const opened = async (route: string) => {
      await page.goto(route);
      await live(page).waitFor();
      return [await language(page), path(page)];
    };
    expect(await opened("en/rules/#chess")).toEqual(["en", "/en/rules/#chess"]);
    await player.visit("Settings");
    await expect(page).toHaveURL(/\/en\/settings$/);
    expect(await opened("rules/?from=chat#chess")).toEqual(["pl", "/pl/rules/?from=chat#chess"]);
    await new Speaker(player, "pl").switchTo("de");
    expect(await opened("./")).toEqual(["de", "/de/"]);
    expect(await opened("zh/")).toEqual(["zh", "/zh/"]);
    await new Speaker(player, "zh").switchTo("en");
    expect(await opened("rules/")).toEqual(["en", "/rules/"]);
  });

  test.describe("with the offline cache", () => {
    test.use({ serviceWorkers: "allow", expectedErrors: /fetching the script|ERR_FAILED at .*\/fr\.[\w.]+$/ });

    test("each language that has been used works with no network, and no other is cached", async ({
      page,
      player,
      host,
    }) => {
      const cached = () =>
        page.evaluate(async () => {
          const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
          return keys.flat().flatMap(({ url }) => url.match(/\b\w\w(?=\.txt$)/) ?? []);
        });
      await page.goto("./");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      expect(await cached()).toEqual(["pl"]);
      const german = await new Speaker(player, "pl").switchTo("de");
      await expect.poll(cached).toEqual(["pl", "de"]);

      host.down = true;
      await page.goto("rules");
      await expect(live(page)).toHaveText(german.say("rules-title"));
      await page.getByRole("combobox").selectOption("fr");
      await expect(page.getByRole("alert")).toContainText(german.say("language-failed"));
      await expect(page.getByRole("combobox")).toHaveValue("de");
      const polish = await german.switchTo("pl");
      await polish.arrive();
      await polish.press("menu-quick-battle");
      await polish.enemy.waitFor();
      await page.goto("fr/rules");
      await live(page).waitFor();
      expect(["pl", "de"]).toContain(await language(page));
    });
  });
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("each language has its own pages, which name all the others", async ({ page }) => {
    expect(LANGUAGES).toHaveLength(12);
    const alternates = [...LANGUAGES.map((tag) => `${tag} /${tag}/rules/`), "x-default /rules/"];
    for (const tag of LANGUAGES) {
      const say = speaking(tag);
      await page.goto(`${tag}/rules/`);
      expect(await language(page)).toBe(tag);
      await expect(page.locator("main h1")).toHaveText(say("rules-title"));
      await expect(page.getByRole("link", { name: "Wardroom" })).toHaveAttribute("href", `/${tag}/`);
      const links = (await page.locator("link[hreflang]").all()).map(
        async (link) => `${await link.getAttribute("hreflang")} ${await link.getAttribute("href")}`,
      );
      expect((await Promise.all(links)).sort()).toEqual(alternates.toSorted());
      await page.goto(`${tag}/online/`);
      await expect(page.locator("[property='og:title']")).toHaveAttribute("content", say("preview-invitation-title"));
    }
  });
});

test("the language changes in the middle of a game, which goes on", async ({ page, player }) => {
  await player.arrive();
  await player.press("Play");
  await player.type(...ROWS.slice(0, 2));
  const spanish = await new Speaker(player, "en").switchTo("es");
  await expect(live(page)).toBeFocused();
  const english = await spanish.switchTo("en");
  await player.expectShip("Battleship", ROWS[1]);
  await player.press("Shuffle");
  await player.press("Start battle");
  const [first, ...rest] = (await player.enemyShips()).flat();
  await player.type(first);

  const polish = await english.switchTo("pl");
  await expect(polish.cell(first)).toHaveAccessibleName(new RegExp(`${polish.say("board-cell-hit", { cell: "" })}$`));
  await expect(page).toHaveTitle(`${polish.say("battle-title")} · Wardroom`);
  await page.goBack();
  await expect(live(page)).toHaveText("Statki");
  expect(path(page)).toBe("/pl/");
  await page.goForward();
  for (const at of rest) await polish.cell(at).click();
  await expect(live(page)).toHaveText(polish.say("battle-end-victory", { count: 17 }));
});

online(
  "a form keeps what it holds through a change of language, and the keyboard stays on the list",
  async ({ page, player }) => {
    await page.goto("account");
    await page.getByLabel("Name").fill("Ada");
    await page.getByLabel("Password", { exact: true }).fill("eight bells");
    await page.getByRole("combobox").press("ArrowDown");
    await expect(page.getByRole("combobox", { name: speaking("de")("language") })).toBeFocused();
    await expect(page.getByRole("textbox").first()).toHaveValue("Ada");
    await expect(page.locator("[type=password]")).toHaveValue("eight bells");

    await page.goto("de/challenge");
    await page.getByRole("textbox", { name: speaking("de")("placement-field") }).fill("A1 A5");
    await page.keyboard.press("Enter");
    await new Speaker(player, "de").switchTo("pl");
    await expect(page.getByText("A1–E1")).toBeVisible();
  },
);

test("К begins a ship's place in Russian, though it is on the key that rotates", async ({ page, player }) => {
  const speaker = new Speaker(player, "ru");
  await speaker.arrive();
  await speaker.press("play");
  await speaker.control("placement-shuffle").waitFor();
  await page.locator(":focus").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("the rules follow the language, until the player chooses others", async ({ page, player }) => {
  const offered = () => page.getByRole("radio", { name: /10×10/ });
  await page.goto("./");
  const german = await new Speaker(player, "en").switchTo("de");
  await page.locator(".change").click();
  await expect(offered().first()).toHaveAccessibleName(new RegExp(`^${german.say("terms-german")}`));
  await expect(offered().first()).toBeChecked();
  await page.getByRole("radio", { name: "7×7" }).check();
  const polish = await german.switchTo("pl");
  await expect(page.locator(".change")).toContainText("7×7");
  expect(polish.say("terms-russian")).not.toMatch(/rosyjsk/i);
});

for (const { tag, ships, name } of [
  { tag: "pl", ships: 10, name: (at: string) => String.fromCharCode(64 + +at.slice(1)) + (at.charCodeAt(0) - 64) },
  { tag: "ru", ships: 10, name: (at: string) => "абвгдежзик"[+at.slice(1) - 1] + (at.charCodeAt(0) - 64) },
  { tag: "de", ships: 10, name: (at: string) => at },
  { tag: "zh", ships: 5, name: (at: string) => at },
]) {
  test(`a whole game in ${tag} is typed in its own lettering, under its own rules`, async ({ page, player }) => {
    const speaker = new Speaker(player, tag);
    await speaker.arrive();
    for (const id of ["play", "placement-shuffle", "placement-start"]) await speaker.press(id);
    await speaker.enemy.waitFor();
    const fleet = await player.storedShips();
    expect(fleet).toHaveLength(ships);
    const cells = fleet.flat();
    await speaker.type(name(cells[0]));
    await expect(player.status).toContainText(name(cells[0]).toUpperCase());
    await expect(speaker.cell(cells[0])).toHaveAccessibleName(
      speaker.say("board-cell-hit", { cell: name(cells[0]).toUpperCase() }),
    );
    expect(Object.values(await player.storage()).join()).toContain(`"moves":"${cells[0]}`);
    await speaker.type(...cells.slice(1).map(name));
    await expect(live(page)).toHaveText(speaker.say("battle-end-victory", { count: cells.length }));
  });
}

test("cells can be (x, y) pairs, counted from the bottom left", async ({ page, player }) => {
  await page.goto("settings");
  await player.choose("(x, y) pairs");
  await player.arrive("7×7");
  await player.press("Play");
  await player.type("(1, 1) (4, 1)", "1,3 1,5", "7 7 7 6");
  await player.press("Start battle");
  expect(await player.storedShips(0)).toEqual(["G1 G4", "C1 E1", "A7 B7"].map(cellsOf));
  await player.type("B7");
  await page.getByRole("textbox").fill("8, 2");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("(8, 2) is off the board.");
  await page.getByRole("textbox").fill("2, 7");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("You fire at (2, 7)");
  expect(Object.values(await player.storage()).join()).toContain('"moves":"A2');
});

test("three shots a turn are played to the end with the German fleet, and reviewed", async ({ player }) => {
  await player.battleUnder(["Three a turn"], "German 10×10", "Hard");
  const cells = (await player.enemyShips()).flat();
  expect(cells).toHaveLength(30);
  await expect(player.status).toContainText("aim 3 shots");
  for (let turn = 0; turn < 10; turn++) await player.type(cells.slice(3 * turn, 3 * turn + 3).join(" "));
  await expect(player.title).toHaveText("Victory in 30 shots");
  await player.review();
});

test("chess is typed and shown with the language's letters, and stored with English's", async ({ page, player }) => {
  const { say } = new Speaker(player, "de");
  await page.goto("de/chess");
  const field = page.getByRole("textbox", { name: say("chess-field-label") });
  await field.fill("Sf3");
  await field.press("Enter");
  await expect(page.getByRole("button", { name: /Sf3/ })).toBeVisible();
  await page.goto("en/chess");
  await expect(page.getByRole("button", { name: /Nf3/ })).toBeVisible();
});

test("Words says that its dictionary is English", async ({ page, player }) => {
  await page.goto("es/words");
  await expect(player.status.first()).toContainText(speaking("es")("words-setup-english"));
});

online("a link opens in the friend's language, and each plays in their own", async ({ browser, baseURL }) => {
  const open = async (tag: string) => {
    const page = await browser.newPage({ locale: tag, baseURL, reducedMotion: "reduce" });
    return new Speaker(new Player(page), tag);
  };
  const [host, guest] = [await open("uk"), await open("fr")];
  await host.page.goto("friends");
  await host.press("friends-invite");
  const link = await host.page.getByRole("textbox", { name: host.say("online-invitation-link") }).inputValue();
  expect(link).toContain(`${baseURL}online#`);
  await guest.page.goto(link);
  await guest.press("online-join");

  const fleet = ["A1 A4", "C1 C3", "C5 C7", "E1 E2", "E4 E5", "E7 E8", "G1", "G3", "G5", "G7"];
  const spell = (letters: string) => (text: string) =>
    text.replace(/([A-J])(\d+)/g, (_, row, column) => letters[column - 1] + (row.charCodeAt(0) - 64));
  const [ukrainian, french] = [spell("АБВГДЕЄЖЗИ"), spell("ABCDEFGHIJ")];
  for (const [speaker, name] of [[host, ukrainian] as const, [guest, french] as const]) {
    await speaker.control("placement-shuffle").waitFor();
    await speaker.type(...fleet.map(name));
    await speaker.press("placement-start");
  }
  await host.page.getByRole("button", { name: host.say("online-chat") }).click();
  await host.control("online-phrase-luck").click();
  await expect(guest.page.getByText(guest.say("online-phrase-luck"))).toBeVisible();

  const cells = fleet.flatMap(cellsOf);
  const fire = async (speaker: Speaker, at: string, name: (text: string) => string) => {
    await speaker.page.locator(".to-fire").waitFor();
    await speaker.cell(at).click();
    await expect(speaker.cell(at)).not.toHaveAccessibleName(speaker.say("board-cell-unknown", { cell: name(at) }));
  };
  await fire(host, "J2", ukrainian);
  await expect(guest.player.status).toContainText("B10");
  const chinese = await host.switchTo("zh");
  for (const at of cells) await fire(guest, at, french);
  await expect(live(guest.page)).toHaveText(guest.say("battle-end-victory", { count: 20 }));
  await expect(live(chinese.page)).toHaveText(chinese.say("battle-end-defeat"));
  await Promise.all([host.page.close(), guest.page.close()]);
});

test.describe("on a narrow phone and a laptop", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });
  const SIZES = [
    { name: "a laptop", width: 1280, height: 800 },
    { name: "a narrow phone", width: 360, height: 700 },
  ];

  for (const tag of LANGUAGES.filter((tag) => tag !== "en")) {
    online(`nothing is cut on the main screens in ${tag}`, async ({ page, player }) => {
      const [speaker, look] = [new Speaker(player, tag), lookAt(player, SIZES)];
      const see = (screen: string, landmark = live(page)) => look(`${tag}: ${screen}`, landmark);
      await speaker.arrive();
      await see("menu", speaker.control("menu-quick-battle"));
      await speaker.press("play");
      await speaker.press("placement-shuffle");
      await see("placing");
      await speaker.press("placement-start");
      await speaker.enemy.waitFor();
      const cells = (await player.storedShips()).flat();
      for (const at of cells.slice(0, 6)) await speaker.cell(at).dispatchEvent("click");
      await see("battle");
      for (const id of ["ui-more", "match-resign"]) await speaker.press(id);
      await player.confirm(speaker.say("match-resign"));
      await see("defeat", speaker.result);
      for (const route of [
        "rules",
        "settings",
        "friends",
        "daily",
        "learn",
        "chess",
        "words",
        "leaderboard",
        "lobby",
      ]) {
        await page.goto(`${tag}/${route}`);
        await see(route);
      }
    });
  }
});
