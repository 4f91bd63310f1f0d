import { z } from "zod";
import { fail, succeed } from "@/domain/result";
import { overlapRule, parseOverlapHours, rotationWarning, type Rotation } from "@/domain/rotation";
import { HOUR } from "@/domain/time";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";
import { endpointInput, onEndpoint } from "./find-endpoint";
import { readOverlaps } from "./read-overlaps";
import { endpointSighting, writeToSursa } from "./write-to-sursa";

export const rotateSecretInput = endpointInput.extend({
  overlapHours: z.string().transform(parseOverlapHours).pipe(z.number(overlapRule)),
  /** The person has seen what stops at once. */
  confirmed: z.boolean(),
});

async function estimateOverlap({ db, organization }: Scope, { id }: Endpoint, endsAt: number) {
  await db.overlapEstimate.upsert({
    where: { endpointId: id },
    create: { endpointId: id, organizationId: organization.id, endsAt },
    update: { endsAt },
  });
}

export const rotateSecret = onEndpoint(
  async (scope, endpoint, { overlapHours, confirmed }: z.output<typeof rotateSecretInput>) => {
    const overlap = (await readOverlaps(scope))(endpoint);
    const warning = rotationWarning(overlapHours, overlap !== null);
    if (warning && !confirmed) return succeed<Rotation>({ kind: "ask", warning });

    // Noted before the call, so that a lost reply or a crash makes the next rotation ask first.
    await estimateOverlap(scope, endpoint, scope.now() + overlapHours * HOUR);
    const reply = await writeToSursa(scope, {
      action: "secret.rotate",
      detail: `Overlap of ${overlapHours} h.`,
      on: endpoint,
      call: (sursa) => sursa.rotateSecret(endpoint.sursaId, overlapHours),
      sighting: (issued, at) => endpointSighting(issued.endpoint, at),
    });

    if (reply.ok) {
      if (reply.value.endpoint?.previousSecretExpiresAt) {
        // Nothing may stand between the secret and its one showing.
        await estimateOverlap(scope, endpoint, 0).catch((err: unknown) => scope.log.error({ err }));
      }
      return succeed<Rotation>({ kind: "rotated", secret: reply.value.secret });
    }
    if (reply.failure.kind !== "unknown") {
      await estimateOverlap(scope, endpoint, overlap?.estimated ? overlap.endsAt : 0);
      return reply;
    }
    const grace = overlapHours ? `keeps working for ${overlapHours} h` : "has stopped working";
    return fail({
      kind: "unknown",
      message: `${reply.failure.message} If the rotation happened, nobody has the new secret, and the receiver’s ${grace}. Rotate again when you are ready to deploy the new secret straight away: deliveries that fail in between are retried.`,
    });
  },
);
