import { expect } from "vitest";
import { compareRollups } from "./compare-rollups";

/** The stored rollups are those that counting the rows afresh would give, with none left over. */
export async function expectRollupsToMatchRows({ db, organization }) {
  const { stored, afresh } = await compareRollups(db, organization);
  expect(stored).toEqual(afresh);
}
