import { rollupId, Tally } from "../tally";

/** The stored rollups, and those that counting the rows afresh gives. */
export async function compareRollups(db, organization) {
  const where = { organizationId: organization.id };
  const tally = new Tally();
  for (const delivery of await db.delivery.findMany({ where, include: { attempts: true } })) {
    tally.addDelivery(delivery, 1);
    tally.addAttempts(delivery.endpointId, delivery.attempts, 1);
  }
  const rows = await db.rollup.findMany({ where });
  return {
    stored: Object.fromEntries(rows.map((row) => [rollupId(row), JSON.parse(row.counts)])),
    afresh: Object.fromEntries(tally.differences().map((row) => [rollupId(row), row.counts])),
  };
}
