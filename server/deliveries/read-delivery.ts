import type { DeliveryDetail } from "@/domain/delivery";
import { succeed, type Result } from "@/domain/result";
import { endpointKey, noSuchEndpoint } from "@/server/endpoints/find-endpoint";
import { endpointSummarizer, withQueue } from "@/server/endpoints/summarize-endpoint";
import type { Scope } from "@/server/scope";
import { watchEndpoint } from "@/server/sync/watch-endpoint";
import { toDeliveryRow } from "./delivery-row";
import { findDelivery, type DeliveryInput } from "./find-delivery";
import { readCautions } from "./read-cautions";

export async function readDelivery(
  scope: Scope,
  { endpointId, deliveryId }: DeliveryInput,
): Promise<Result<DeliveryDetail>> {
  const { db } = scope;
  const endpoint = await db.endpoint.findUnique({
    where: endpointKey(scope, endpointId),
    include: withQueue,
  });
  if (!endpoint) return noSuchEndpoint;
  const found = await findDelivery(scope, endpoint.id, deliveryId);
  if (!found.ok) return found;
  const { delivery, repeats } = found.value;

  const row = toDeliveryRow(delivery, endpoint);
  const [{ state, head, readAt }, attempts, cautions, dismissal] = await Promise.all([
    endpointSummarizer(scope).then((summarize) => summarize(endpoint)),
    db.attempt.findMany({
      where: { deliveryId: delivery.id },
      orderBy: { number: "asc" },
      omit: { organizationId: true, endpointId: true, deliveryId: true, number: true },
    }),
    readCautions(scope, endpoint, row),
    db.dismissal.findUnique({
      where: { deliveryId: delivery.id },
      select: { at: true, by: true, note: true },
    }),
    watchEndpoint(scope, endpoint),
  ]);
  return succeed({
    ...row,
    attempts,
    cautions,
    dismissed: row.state === "exhausted" ? dismissal : null,
    endpointState: state,
    readAt,
    blocker: delivery.state === "waiting" && head?.state === "retrying" ? head : null,
    repeats: repeats.map((repeat) => toDeliveryRow(repeat, endpoint)),
  });
}
