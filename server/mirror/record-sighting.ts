import { fail, type Result, succeed } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";
import type { Change } from "./change";
import { followChanges } from "./follow-changes";
import { withoutPrunedDeliveries, withoutPrunedEvents } from "./leave-out-pruned";
import { pinOrganization } from "./pin-organization";
import { recordDeliveries, recordUnlisted } from "./record-deliveries";
import { recordDeletion, recordEndpoints } from "./record-endpoints";
import { recordEvents } from "./record-events";
import { recordPeriod, recordQueueRead } from "./record-reading";
import type { Sighting } from "./sighting";
import { type Lease, writeInTurn } from "./write-in-turn";

/** The one way into the mirror. Events of another Sursa organization are refused, all together. */
export function recordSighting(
  context: Context,
  organizationId: number,
  sighting: Sighting,
  lease?: Lease,
): Promise<Result<Change[]>> {
  return writeInTurn(context, { organizationId, holder: lease?.holder }, async (tx) => {
    if (sighting.kind === "events") {
      const pinned = await pinOrganization(tx, organizationId, sighting.events);
      if (!pinned.ok) return pinned;
    } else if (sighting.kind !== "endpoints" && sighting.endpointId !== null) {
      const own = await tx.endpoint.count({ where: { id: sighting.endpointId, organizationId } });
      if (!own) return fail({ kind: "not-found", message: "There is no such endpoint." });
    }
    const changes = await apply(tx, organizationId, sighting);
    await followChanges(tx, changes, sighting.at);
    return succeed(changes);
  });
}

async function apply(
  tx: Transaction,
  organizationId: number,
  sighting: Sighting,
): Promise<Change[]> {
  switch (sighting.kind) {
    case "endpoints":
      return recordEndpoints(tx, organizationId, sighting);
    case "endpoint-deleted":
      return recordDeletion(tx, { id: sighting.endpointId }, sighting.at);
    case "deliveries":
      return recordDeliveries(tx, organizationId, await withoutPrunedDeliveries(tx, sighting));
    case "deliveries-walked":
      return recordUnlisted(tx, sighting);
    case "queue-read":
      return recordQueueRead(tx, organizationId, sighting);
    case "events":
      return recordEvents(
        tx,
        organizationId,
        await withoutPrunedEvents(tx, organizationId, sighting.events),
      );
    case "period-read":
      return recordPeriod(tx, organizationId, sighting);
  }
}
