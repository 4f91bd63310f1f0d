import { z } from "zod";
import { counted } from "@/domain/count";
import { endpointName } from "@/domain/endpoint-name";
import { fail, succeed } from "@/domain/result";
import { writeAudited } from "@/server/audit/write-audited";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { isoTime } from "@/server/exports/export";
import type { Scope } from "@/server/scope";
import { countNeverSent } from "./never-sent";

const time = z.number().min(-8.64e15).max(8.64e15);
export const dismissalInput = endpointInput.extend({ since: time, until: time });

/** Lets retention prune the events that an endpoint was never sent in a period. Gives their number. */
export async function dismissNeverSent(
  scope: Scope,
  { endpointId, ...period }: z.output<typeof dismissalInput>,
) {
  const found = await findEndpoint(scope, endpointId);
  if (!found.ok) return found;
  const endpoint = found.value;
  const { db } = scope;

  const newest = await db.event.findFirst({ orderBy: { id: "desc" }, select: { id: true } });
  const count = await countNeverSent(scope, endpoint, period);
  if (!newest || count === 0) {
    return fail({ kind: "refused", message: "This period has no never-sent event to dismiss." });
  }
  const { id, organizationId } = endpoint;
  await writeAudited(scope, async (tx, audit) => {
    await tx.neverSentDismissal.create({
      data: { organizationId, endpointId: id, ...period, lastEventId: newest.id },
    });
    await audit({
      action: "event.dismiss",
      target: endpointName(endpoint),
      endpointId,
      detail: `${counted(count, "event")}, from ${isoTime(period.since)} to ${isoTime(period.until)}.`,
    });
  });
  return succeed(count);
}
