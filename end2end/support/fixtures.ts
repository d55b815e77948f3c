import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What released versions stored, exported and linked to. All of it must go on opening. */
const FIXTURES = join(import.meta.dirname, "../../crates/store/tests/fixtures");

export const fixtureNames = () => readdirSync(FIXTURES);

export const readFixture = (name: string) => readFileSync(join(FIXTURES, name), "utf8");
