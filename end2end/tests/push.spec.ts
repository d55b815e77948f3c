// Real Firefox subscribes through a stand-in for its push service, and is told of its games with the page closed.
import { expect, test } from "@playwright/test";
import { DIST } from "../support/host";
import { PushService } from "../support/push-service";
import { Rival } from "../support/rival";
import { Server } from "../support/server";
import { control, ENTER, firefox, requireEngine, Session } from "../support/webdriver";

const CONTACT = "https://play.example.org";
const text = (words: string) => `//*[contains(text(),'${words}')]`;
const SWITCH = "//label[contains(.,'Notify me while Wardroom is closed')]/input";

type Scene = { browser: Session; server: Server; service: PushService; rival: Rival };

async function inFirefox(steps: (scene: Scene) => Promise<void>) {
  requireEngine(firefox());
  const service = new PushService();
  await service.open();
  const server = new Server(DIST, ["--push-origin", service.origin, "--public-url", CONTACT]);
  await server.open();
  const rival = await Rival.arrive(server, "Ada");
  await Session.use(firefox(service.firefoxPreferences, true), (browser) =>
    steps({ browser, server, service, rival }),
  ).finally(() => {
    service.close();
    server.close();
  });
}

/** Leaves the app for a file of its site, from which its notifications can be read. */
async function leave({ browser, server }: Scene) {
  await browser.open(`${server.address}licences.txt`);
  return () =>
    browser.run(`const shown = await (await navigator.serviceWorker.ready).getNotifications();
                 return shown.map(({ title, body }) => title + ": " + body);`);
}

test("a closed page is told of its turn, once for a game and in its language, and a press opens the game", () =>
  inFirefox(async (scene) => {
    const { browser, server, service, rival } = scene;
    const awaitRival = (moves: number, is_here: boolean) =>
      expect.poll(() => rival.view()).toMatchObject({ moves, players: [{}, { is_here }] });
    await browser.open(server.address + (await rival.invite({ game: "chess", clock: { days: 3 } })));
    await browser.click(control("Join"));
    await browser.find(text("Shall we tell you when it is your turn?"));
    await browser.click(control("Notify me"));
    await browser.find("//*[@aria-label='While you wait'][not(.//form)]");

    // Nothing is sent while the game is on screen.
    await rival.act("e4");
    await browser.find("//*[@aria-label='Moves']/li[1]");
    await browser.type(`e5${ENTER}`);
    await awaitRival(2, true);
    let shown = await leave(scene);
    await awaitRival(2, false);
    await rival.act("Nf3");
    await expect.poll(shown).toEqual(["Chess with Ada: It is your move."]);
    expect(service.contacts).toEqual([CONTACT]);

    await browser.runInBrowser(`Services.wm.getMostRecentWindow("alert:alert").onAlertClick()`);
    await awaitRival(3, true);
    await expect.poll(shown).toEqual([]);
    await browser.runInBrowser("gBrowser.removeTab(gBrowser.tabs.at(-1))");

    await browser.open(`${server.address}de/settings`);
    await expect
      .poll(() =>
        browser.run(
          "return performance.getEntriesByName(arguments[0]).length",
          `${server.address}api/v1/push/subscriptions`,
        ),
      )
      .toBe(1);
    shown = await leave(scene);
    await awaitRival(3, false);
    await rival.act("resign");
    await expect.poll(shown).toEqual([expect.stringMatching(/^Schach mit Ada: .*gewonnen/)]);
    await rival.act("rematch");
    await expect.poll(shown).toEqual([expect.stringMatching(/^Schach mit Ada: .*Revanche/)]);

    await browser.open(`${server.address}online#${rival.game}`);
    await browser.find("//*[@role='grid']");
    await expect.poll(shown).toEqual([]);
    await browser.open(`${server.address}en/settings`);
    await browser.run(
      "(await new Promise((found) => setInterval(() => { const box = document.evaluate(arguments[0], document).iterateNext(); box?.checked && found(box); }, 50))).click()",
      SWITCH,
    );
    await expect.poll(() => service.keys.size).toBe(0);
    await browser.expectNoErrors();
  }));

test("one who asks in an empty lobby is told when someone is looking, and leaving the computer ends that", () =>
  inFirefox(async (scene) => {
    const { browser, server, service, rival } = scene;
    await browser.open(`${server.address}lobby`);
    await browser.find(`//form[not(@hidden)]${text("Nobody else is waiting.")}`);
    await browser.click(control("Tell me when someone comes"));
    await browser.find(text("You will be told when someone is looking for Battleship"));
    const shown = await leave(scene);
    const seekThenRead = () => rival.call("/queue", { game: "battleship" }).then(shown);
    await expect.poll(seekThenRead).toEqual(["Battleship: Someone is looking for an opponent right now."]);

    await browser.open(`${server.address}account`);
    await browser.click(control("Leave this computer"));
    await browser.click(`//dialog${control("Leave")}`);
    await expect.poll(() => service.keys.size).toBe(0);
  }));
