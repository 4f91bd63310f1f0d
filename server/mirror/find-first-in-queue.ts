import type { Transaction } from "@/server/database/database";

/** The pending delivery that has waited longest. */
export const findFirstInQueue = (tx: Transaction, endpointId: number) =>
  tx.delivery.findFirst({
    where: { endpointId, queuedAt: { gte: 0 } },
    orderBy: [{ queuedAt: "asc" }, { sequence: "asc" }, { createdAt: "asc" }, { id: "asc" }],
  });
