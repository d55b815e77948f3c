import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong with the screen. It is large, so it is sent only once to each document. */
export async function audit(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${SOURCE};0`);
  return page.evaluate(async () => {
    const rules = { "label-content-name-mismatch": { enabled: true } };
    const { violations } = await axe.run({ resultTypes: ["violations"], rules });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}
