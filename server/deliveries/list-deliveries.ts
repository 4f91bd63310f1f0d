import type { z } from "zod";
import type { DeliveryPage } from "@/domain/delivery";
import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import { cursorFields, seekPage } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { deliveryFilter } from "./delivery-filter";
import { toDeliveryRow } from "./delivery-row";
import { searchDeliveries } from "./search-deliveries";

export const listDeliveriesInput = deliveryFilter.extend(cursorFields);

export async function listDeliveries(
  scope: Scope,
  input: z.output<typeof listDeliveriesInput>,
): Promise<Result<DeliveryPage>> {
  const seek = await searchDeliveries(scope, input);
  if (!seek.ok) return seek;
  const page = await seekPage(input, seek.value);
  const rows = page.rows.map(({ delivery, endpoint }) => ({
    ...toDeliveryRow(delivery, endpoint),
    endpointName: endpointName(endpoint),
  }));
  return succeed({ ...page, rows });
}
