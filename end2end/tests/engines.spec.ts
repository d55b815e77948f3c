import { writeFile } from "node:fs/promises";
import { test } from "@playwright/test";
import { DIST, Host } from "../support/host";
import { expect } from "../support/test";
import { control, DriverFailure, ENGINES, ENTER, type Engine, requireEngine, Session } from "../support/webdriver";

const cell = (grid: string, name: string) =>
  `//*[@role='grid'][@aria-label='${grid}']//*[@role='gridcell'][starts-with(@aria-label,'${name}')]`;
const status = (text: string) => `//*[@role='status'][contains(.,'${text}')]`;

const DEAL = {
  version: 1,
  id: "0000000000ab",
  date: 1,
  computer: { level: "cadet", seat: 1 },
  game: {
    mode: "board",
    players: [
      ["Ada", "HARBOUR"],
      ["Cadet", "SEAWAGT"],
    ],
    turns: [],
  },
  missed: [],
};

async function battleship(browser: Session, site: string) {
  await browser.open(site);
  await browser.click(control("Play"));
  await browser.drag(
    "//*[@aria-label='Dock']//button[contains(.,'Carrier')]",
    cell("Your fleet", "E5,"),
    cell("Your fleet", "C5,"),
  );
  await browser.find(cell("Your fleet", "C5, Carrier"));
  await browser.click(control("Shuffle"));
  await browser.click(control("Start battle"));
  await browser.click(cell("Enemy waters", "B2, unknown"));
  await browser.find(status("Mr Plumb fires"));
  await browser.open();
  await browser.find(status("You fire at B2"));
}

async function chess(browser: Session) {
  await browser.click(control("Chess"));
  await browser.drag(...["e2, white pawn", "e3,", "e4,"].map((name) => cell("Chessboard", name)));
  await browser.find("//*[@aria-label='Moves']/li[2]");
  await browser.open();
  await browser.find(cell("Chessboard", "e4, white pawn"));
  const underline = "return getComputedStyle(document.querySelector('nav [aria-current]')).textDecorationLine";
  expect(await browser.run(underline)).toBe("underline");
}

async function words(browser: Session) {
  await browser.run("localStorage.setItem('wardroom/words/open/0000000000ab', arguments[0])", JSON.stringify(DEAL));
  await browser.click(control("Words"));
  for (const [letter, at] of ["H8", "H9", "H10"].map((at, index) => ["HUB"[index], at])) {
    await browser.drag(cell("Your rack", `${letter},`), cell("Word board", "B3,"), cell("Word board", `${at},`));
    await browser.find(cell("Word board", `${at}, ${letter}`));
  }
  expect(await browser.run("return getSelection().toString()")).toBe("");
  await browser.open();
  await browser.find(status("HUB: "));
  await browser.type(ENTER);
  await browser.find("//*[@aria-label='Turns']/li[2]");
}

async function offline(browser: Session, site: string, host: Host) {
  await expect.poll(() => browser.run("return (await navigator.serviceWorker.ready).active.state")).toBe("activated");
  host.down = true;
  await browser.open(`${site}play`);
  await browser.click(cell("Enemy waters", "H8, unknown"));
  await browser.find(status("You fire at H8"));
  await browser.click(control("Chess"));
  await browser.find(cell("Chessboard", "e4, white pawn"));
  await browser.type(`a3${ENTER}`);
  await browser.find("//*[@aria-label='Moves']/li[4]");
}

async function tour(engine: Engine) {
  const host = new Host(DIST);
  const site = await host.start();
  await Session.use(engine, async (browser) => {
    try {
      await battleship(browser, site);
      await chess(browser);
      await words(browser);
      await offline(browser, site, host);
      await browser.expectNoErrors();
    } finally {
      await writeFile(test.info().outputPath("last.png"), await browser.screenshot());
    }
  }).finally(() => host.stop());
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`in ${name}, all three games take drags, survive a reload and start offline`, async () => {
    requireEngine(engine);

    // Every step must still pass in one run, in a fresh browser.
    await tour(engine).catch((error) => {
      if (!(error instanceof DriverFailure)) throw error;
      console.warn(`The driver of ${name} failed, so its tour begins again: ${error.message}`);
      return tour(engine);
    });
  });
}
