import { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { fail, succeed, type Result } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { hashToken } from "@/server/secrets/token";
import { atItsField, endpointFields } from "./endpoint-fields";
import { endpointSighting, writeToSursa } from "./write-to-sursa";

/** `formId` is made when the form opens. */
export const createEndpointInput = endpointFields.extend({ formId: z.string().min(8).max(100) });

export async function createEndpoint(
  scope: Scope,
  { formId, ...fields }: z.output<typeof createEndpointInput>,
): Promise<Result<{ endpointId: string | null; secret: string }>> {
  // The same form with the same contents is the same request, however often it is sent.
  const idempotencyKey = hashToken(JSON.stringify([formId, fields]));
  const reply = await writeToSursa(scope, {
    action: "endpoint.create",
    on: endpointName({ ...fields, sursaId: "" }),
    fields,
    call: (sursa) => sursa.createEndpoint(fields, idempotencyKey),
    sighting: ({ endpoint }, at) => endpointSighting(endpoint, at),
  });
  if (reply.ok) {
    return succeed({ endpointId: reply.value.endpoint?.id ?? null, secret: reply.value.secret });
  }
  if (reply.failure.kind !== "unknown") return fail(atItsField(reply.failure));
  return fail({
    kind: "unknown",
    message: `${reply.failure.message} Send this form again, unchanged: Sursa will not make the endpoint twice.`,
  });
}
