import type { Transaction } from "@/server/database/database";
import { type Change, differs } from "./change";

const versioned = ["url", "status", "eventTypes", "previousSecretExpiresAt"] as const;

export async function keepEndpointVersions(tx: Transaction, changes: Change[], at: number) {
  const changed = changes.flatMap((change) =>
    change.kind === "endpoint-added" ||
    (change.kind === "endpoint-changed" && differs(change.before, change.after, versioned))
      ? [{ ...change.after, changedAfter: "before" in change ? change.before.seenAt : null }]
      : [],
  );
  if (changed.length === 0) return;
  await tx.endpointVersion.createMany({
    data: changed.map((endpoint) => ({
      organizationId: endpoint.organizationId,
      endpointId: endpoint.id,
      since: at,
      changedAfter: endpoint.changedAfter,
      url: endpoint.url,
      status: endpoint.status,
      eventTypes: endpoint.eventTypes,
      previousSecretExpiresAt: endpoint.previousSecretExpiresAt,
    })),
  });
}
