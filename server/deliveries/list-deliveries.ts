import type { z } from "zod";
import type { DeliveryPage } from "@/domain/delivery";
import { succeed, type Result } from "@/domain/result";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { cursorFields, keysetPage } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { deliveryConditions, deliveryFilter } from "./delivery-filter";
import { toDeliveryRow } from "./delivery-row";

export const listDeliveriesInput = endpointInput.extend({
  ...deliveryFilter.shape,
  ...cursorFields,
});

export async function listDeliveries(
  scope: Scope,
  input: z.output<typeof listDeliveriesInput>,
): Promise<Result<DeliveryPage>> {
  const found = await findEndpoint(scope, input.endpointId);
  if (!found.ok) return found;
  const endpoint = found.value;

  const conditions = await deliveryConditions(scope, input);
  const page = await keysetPage(input, ({ where, ...slice }) =>
    scope.db.delivery.findMany({
      where: { endpointId: endpoint.id, AND: [conditions, where] },
      ...slice,
    }),
  );
  return succeed({ ...page, rows: page.rows.map((row) => toDeliveryRow(row, endpoint)) });
}
