import { isSuccess } from "@/domain/attempt";
import type { DeliveryRow } from "@/domain/delivery";
import type { Neighbours } from "@/domain/diagnosis/diagnosis";
import { signOfPoison } from "@/domain/diagnosis/left-behind";
import type { Context } from "@/server/context";

/** How the deliveries on either side of an exhausted one fared. */
export async function readNeighbours(
  { db }: Context,
  endpointId: number,
  { id, createdAt, last }: DeliveryRow,
): Promise<Neighbours> {
  const nearest = (side: "gte" | "lte", order: "asc" | "desc") =>
    db.delivery.findFirst({
      where: { endpointId, createdAt: { [side]: createdAt }, sursaId: { not: id } },
      orderBy: [{ createdAt: order }, { id: order }],
      select: { createdAt: true, attemptCount: true, lastCode: true },
    });
  const next = await nearest("gte", "asc");
  const neighbour = next?.attemptCount ? next : await nearest("lte", "desc");
  const neighbourPassed = neighbour?.attemptCount === 1 && isSuccess(neighbour.lastCode);
  const waitedBehind = next !== null && next.createdAt <= (last?.startedAt ?? Infinity);
  return {
    neighbourPassed,
    nextInQueuePassed: neighbour === next && waitedBehind && neighbourPassed,
  };
}

/** The diagnosis's own rule, for any exhausted delivery. */
export const isLikelyPoison = async (context: Context, endpointId: number, delivery: DeliveryRow) =>
  signOfPoison({ ...delivery, ...(await readNeighbours(context, endpointId, delivery)) }) !== null;
