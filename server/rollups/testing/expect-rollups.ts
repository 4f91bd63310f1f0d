import { expect } from "vitest";
import { rollupId, Tally } from "../tally";

/** The stored rollups are those that counting the rows afresh would give, with none left over. */
export async function expectRollupsToMatchRows({ db, organization }) {
  const where = { organizationId: organization.id };
  const afresh = new Tally();
  for (const delivery of await db.delivery.findMany({ where, include: { attempts: true } })) {
    afresh.addDelivery(delivery, 1);
    afresh.addAttempts(delivery.endpointId, delivery.attempts, 1);
  }
  const stored = await db.rollup.findMany({ where });
  expect(Object.fromEntries(stored.map((row) => [rollupId(row), JSON.parse(row.counts)]))).toEqual(
    Object.fromEntries(afresh.differences().map((row) => [rollupId(row), row.counts])),
  );
}
