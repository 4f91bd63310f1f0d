import type { Transaction } from "@/server/database/database";

export const findDeliveriesOfEvents = (
  tx: Transaction,
  endpointId: number,
  of: { eventId: string }[],
) =>
  tx.delivery.findMany({
    where: { endpointId, eventId: { in: [...new Set(of.map((row) => row.eventId))] } },
  });
