import type { z } from "zod";
import { deliveryName } from "@/domain/delivery";
import { endpointName } from "@/domain/endpoint-name";
import { fail, succeed } from "@/domain/result";
import { writeAudited } from "@/server/audit/write-audited";
import { upsertRows } from "@/server/database/upsert-rows";
import { findEndpoint } from "@/server/endpoints/find-endpoint";
import { noteField, signNote } from "@/server/input/set-aside-note";
import type { Scope } from "@/server/scope";
import { deliveryInput, findDelivery, type DeliveryInput } from "./find-delivery";

export const dismissInput = deliveryInput.extend({ note: noteField });

/** An event can have been exhausted more than once, and a decision is about the event. */
async function findExhausted(scope: Scope, { endpointId, deliveryId }: DeliveryInput) {
  const endpoint = await findEndpoint(scope, endpointId);
  if (!endpoint.ok) return endpoint;
  const found = await findDelivery(scope, endpoint.value.id, deliveryId);
  if (!found.ok) return found;
  const { delivery, repeats } = found.value;
  if (delivery.state !== "exhausted") {
    return fail({ kind: "refused", message: `${deliveryName(delivery)} is not exhausted.` });
  }
  return succeed({
    ids: [delivery, ...repeats].filter((row) => row.state === "exhausted").map((row) => row.id),
    subject: { target: endpointName(endpoint.value), endpointId },
    name: `${deliveryName(delivery)}, delivery ${deliveryId}.`,
  });
}

/** Stops counting an exhausted event as trouble. Nothing changes at Sursa. */
export async function dismissDelivery(scope: Scope, input: z.output<typeof dismissInput>) {
  const found = await findExhausted(scope, input);
  if (!found.ok) return found;
  const { ids, subject, name } = found.value;
  const row = { organizationId: scope.organization.id, ...signNote(scope, input.note) };
  const rows = ids.map((deliveryId) => ({ deliveryId, ...row }));
  await writeAudited(scope, async (tx, audit) => {
    await upsertRows(tx, "Dismissal", ["deliveryId"], rows);
    await audit({ action: "delivery.dismiss", ...subject, detail: `${name} ${input.note}` });
  });
  return succeed(null);
}

export async function undoDismissal(scope: Scope, input: DeliveryInput) {
  const found = await findExhausted(scope, input);
  if (!found.ok) return found;
  const { ids, subject, name: detail } = found.value;
  await writeAudited(scope, async (tx, audit) => {
    const { count } = await tx.dismissal.deleteMany({ where: { deliveryId: { in: ids } } });
    if (count > 0) await audit({ action: "delivery.restore", ...subject, detail });
  });
  return succeed(null);
}
