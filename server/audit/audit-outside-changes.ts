import { endpointName } from "@/domain/endpoint-name";
import { maskUrl } from "@/domain/mask-url";
import { MINUTE } from "@/domain/time";
import type { Transaction } from "@/server/database/database";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { Change } from "@/server/mirror/change";
import { writeAuditEntry } from "./audit-entry";
import { CLOCK_SKEW, creationOf, differencesOf, type Difference } from "./endpoint-differences";

/** A write that has not taken effect this long after its audit entry never will. */
const LANDS_WITHIN = 5 * MINUTE;

/** Something that happened to an endpoint after `since`, when it was last seen to be otherwise. */
type Finding = Difference & { endpoint: Endpoint; since: number };

async function findCreation(tx: Transaction, endpoint: Endpoint): Promise<Finding[]> {
  const { createdAt, sync } = await tx.organization.findUniqueOrThrow({
    where: { id: endpoint.organizationId },
    select: { createdAt: true, sync: { select: { lastGoodAt: true } } },
  });
  const since = sync?.lastGoodAt;
  // A first sync finds what was there before, and so does one that can at last read an old row.
  const isOld = endpoint.createdAt !== null && endpoint.createdAt < createdAt - CLOCK_SKEW;
  return since && endpoint.url && !isOld ? [{ ...creationOf(endpoint), endpoint, since }] : [];
}

async function findingsOf(tx: Transaction, change: Change, at: number): Promise<Finding[]> {
  if (change.kind === "endpoint-added") return findCreation(tx, change.after);
  if (change.kind !== "endpoint-changed" && change.kind !== "endpoint-deleted") return [];
  // It goes by the name that it had, which whoever changed it did not choose.
  const seen = { endpoint: change.before, since: change.before.seenAt };
  if (change.kind === "endpoint-changed") {
    return differencesOf(change.before, change.after, at).map((found) => ({ ...found, ...seen }));
  }
  const detail = change.before.url ? `URL ${maskUrl(change.before.url)}.` : undefined;
  return [{ aspect: "deleted", action: "endpoint.delete", detail, ...seen }];
}

/** Whether a write of the console's explains the finding. Each one explains one, and no more. */
async function takeExplanation(tx: Transaction, { aspect, value, endpoint, since }: Finding) {
  const candidates = await tx.expectedChange.findMany({
    where: { aspect, value },
    include: { entry: true },
    orderBy: { id: "asc" },
  });
  const explanation = candidates.find(
    ({ entry }) =>
      entry.organizationId === endpoint.organizationId &&
      // A creation has no id until its reply, and a fast-forward has none at all.
      (entry.endpointId ?? endpoint.sursaId) === endpoint.sursaId &&
      entry.outcome !== "refused" &&
      entry.createdAt + LANDS_WITHIN >= since,
  );
  if (explanation) await tx.expectedChange.deleteMany({ where: { id: explanation.id } });
  return explanation !== undefined;
}

/** Enters each change to an endpoint that none of the console's own writes explains. */
export async function auditOutsideChanges(tx: Transaction, changes: Change[], at: number) {
  for (const change of changes) {
    for (const finding of await findingsOf(tx, change, at)) {
      if (await takeExplanation(tx, finding)) continue;
      const { action, detail, endpoint } = finding;
      const organization = { id: endpoint.organizationId };
      await writeAuditEntry(
        { db: tx, now: () => at, actor: { kind: "outside" }, organization },
        { action, target: endpointName(endpoint), endpointId: endpoint.sursaId, detail },
        "done",
      );
    }
  }
}
