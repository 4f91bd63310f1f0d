import type { z } from "zod";
import { fail, succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Delivery } from "@/server/database/generated/sqlite/client";
import { endpointInput } from "@/server/endpoints/find-endpoint";
import { sursaId } from "@/server/input/sursa-id";

export const deliveryInput = endpointInput.extend({ deliveryId: sursaId });
export type DeliveryInput = z.output<typeof deliveryInput>;

/** A delivery, and the others of its event at the same endpoint, oldest first. */
export async function findDelivery(
  { db }: Context,
  endpointId: number,
  sursaId: string,
): Promise<Result<{ delivery: Delivery; repeats: Delivery[] }>> {
  const delivery = await db.delivery.findUnique({
    where: { endpointId_sursaId: { endpointId, sursaId } },
  });
  if (!delivery) return fail({ kind: "not-found", message: "There is no such delivery." });
  // Sorted here, since an ORDER BY would tempt SQLite into the index of the whole endpoint.
  const all = await db.delivery.findMany({ where: { eventId: delivery.eventId, endpointId } });
  const repeats = all
    .filter(({ id }) => id !== delivery.id)
    .sort((a, b) => a.createdAt - b.createdAt);
  return succeed({ delivery, repeats });
}
