import type { z } from "zod";
import type { DeliveryPage } from "@/domain/delivery";
import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import { findEndpoint } from "@/server/endpoints/find-endpoint";
import { cursorFields, keysetPage } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { deliveryConditions, deliveryFilter } from "./delivery-filter";
import { toDeliveryRow } from "./delivery-row";

export const listDeliveriesInput = deliveryFilter.extend(cursorFields);

export async function listDeliveries(
  scope: Scope,
  input: z.output<typeof listDeliveriesInput>,
): Promise<Result<DeliveryPage>> {
  const found = input.endpointId === undefined ? null : await findEndpoint(scope, input.endpointId);
  if (found && !found.ok) return found;

  const conditions = await deliveryConditions(scope, input);
  const page = await keysetPage(input, ({ where, ...slice }) =>
    scope.db.delivery.findMany({
      where: { AND: [conditions, where] },
      include: { endpoint: true },
      ...slice,
    }),
  );
  const rows = page.rows.map((row) => ({
    ...toDeliveryRow(row, row.endpoint),
    endpointName: endpointName(row.endpoint),
  }));
  return succeed({ ...page, rows });
}
