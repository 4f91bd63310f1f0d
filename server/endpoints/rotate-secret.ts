import { z } from "zod";
import { fail, succeed } from "@/domain/result";
import { overlapRule, parseOverlapHours, rotationWarning, type Rotation } from "@/domain/rotation";
import { HOUR } from "@/domain/time";
import { endpointInput, onEndpoint } from "./find-endpoint";
import { noteOverlap, yieldToMirror } from "./note-overlap";
import { readOverlaps } from "./read-overlaps";
import { endpointSighting, writeToSursa } from "./write-to-sursa";

export const rotateSecretInput = endpointInput.extend({
  overlapHours: z.string().transform(parseOverlapHours).pipe(z.number(overlapRule)),
  /** The person has seen what stops at once. */
  confirmed: z.boolean(),
});

export const rotateSecret = onEndpoint(
  async (scope, endpoint, { overlapHours, confirmed }: z.output<typeof rotateSecretInput>) => {
    const overlap = (await readOverlaps(scope))(endpoint);
    // Noted before the call, so that the next rotation asks first even after a lost reply or a crash.
    const endsAt = scope.now() + overlapHours * HOUR;
    const safe = overlapHours > 0 && overlap === null;
    const noted = (confirmed || safe) && (await noteOverlap(scope, endpoint, endsAt, confirmed));
    if (!noted) {
      return succeed<Rotation>({
        kind: "ask",
        warning: rotationWarning(overlapHours, overlap !== null),
      });
    }

    const reply = await writeToSursa(scope, {
      action: "secret.rotate",
      detail: `Overlap of ${overlapHours} h.`,
      on: endpoint,
      call: (sursa) => sursa.rotateSecret(endpoint.sursaId, overlapHours),
      sighting: (issued, at) => endpointSighting(issued.endpoint, at),
    });

    if (reply.ok) {
      // Nothing may stand between the secret and its one showing.
      await yieldToMirror(scope, endpoint, reply.value.endpoint?.previousSecretExpiresAt).catch(
        (err: unknown) => scope.log.error({ err }),
      );
      return succeed<Rotation>({ kind: "rotated", secret: reply.value.secret });
    }
    if (reply.failure.kind !== "unknown") {
      await noteOverlap(scope, endpoint, overlap?.estimated ? overlap.endsAt : 0, true);
      return reply;
    }
    const grace = overlapHours ? `keeps working for ${overlapHours} h` : "has stopped working";
    return fail({
      kind: "unknown",
      message: `${reply.failure.message} If the rotation happened, nobody has the new secret, and the receiver’s ${grace}. Rotate again when you are ready to deploy the new secret straight away: deliveries that fail in between are retried.`,
    });
  },
);
