import { blockerOf, describeFate } from "@/domain/describe-fate";
import type { FateRow } from "@/domain/event";
import { fateKinds, type Fate } from "@/domain/fate";
import { groupBy } from "@/domain/group-by";
import { toDeliveryRow } from "@/server/deliveries/delivery-row";
import { endpointSummarizer, withQueue } from "@/server/endpoints/summarize-endpoint";
import type { Scope } from "@/server/scope";

type Found = Fate<{ id: number }> & {
  endpoint: { id: number };
  /** All the deliveries that it was judged by. */
  deliveries: { id: number }[];
};

/** Gaps come first, and last what the endpoint was never owed. */
export const worstFirst = (a: Fate, b: Fate) =>
  Number(b.owed) - Number(a.owed) || fateKinds.indexOf(a.kind) - fateKinds.indexOf(b.kind);

/** Loads what it takes to word these fates, which is more than it took to find them. */
export async function fateWriter(scope: Scope, fates: Found[]) {
  const { db } = scope;
  const [rows, deliveries, summarize] = await Promise.all([
    db.endpoint.findMany({
      where: { id: { in: [...new Set(fates.map(({ endpoint }) => endpoint.id))] } },
      include: withQueue,
    }),
    db.delivery.findMany({
      where: { id: { in: fates.flatMap((fate) => fate.deliveries.map(({ id }) => id)) } },
    }),
    endpointSummarizer(scope),
  ]);
  const endpoints = new Map(
    await Promise.all(rows.map(async (row) => [row.id, [row, await summarize(row)]] as const)),
  );
  const byId = groupBy(deliveries, ({ id }) => id);

  return (found: Found): FateRow => {
    const [row, endpoint] = endpoints.get(found.endpoint.id)!;
    const load = ({ id }: { id: number }) =>
      (byId.get(id) ?? []).map((delivery) => toDeliveryRow(delivery, row));
    const [delivery = null] = found.delivery ? load(found.delivery) : [];
    const repeats = found.deliveries.filter((other) => other !== found.delivery).flatMap(load);
    const fate = { kind: found.kind, owed: found.owed, delivery };
    return {
      endpointId: endpoint.id,
      endpointName: endpoint.name,
      kind: fate.kind,
      owed: fate.owed,
      reason: describeFate(fate, repeats, endpoint),
      deliveryId: delivery?.id ?? null,
      blockerId: blockerOf(fate, endpoint)?.id ?? null,
    };
  };
}
