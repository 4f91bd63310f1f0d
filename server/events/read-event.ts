import { z } from "zod";
import type { EventDetail } from "@/domain/event";
import { fail, succeed, type Result } from "@/domain/result";
import { sursaId } from "@/server/input/sursa-id";
import { recordSighting } from "@/server/mirror/record-sighting";
import { sursaFor } from "@/server/organizations/sursa-for";
import type { Scope } from "@/server/scope";
import { toEventRow } from "./event-row";

export const eventInput = z.object({ eventId: sursaId });

const keyOf = ({ organization }: Scope, sursaId: string) => ({
  organizationId_sursaId: { organizationId: organization.id, sursaId },
});

/** Asks Sursa, and offers the event to the mirror, which does not take back what it has pruned. */
async function fetchEvent(scope: Scope, id: string) {
  const { organization } = scope;
  const reply = await sursaFor(scope, organization, "person").getEvent(id);
  if (!reply.ok) {
    return reply.failure.kind === "not-found"
      ? fail({
          kind: "not-found",
          message: "Neither the console nor Sursa has this event. Sursa keeps events for 30 days.",
        })
      : fail({
          kind: "refused",
          message: `The console has no copy of this event, and Sursa did not give one. ${reply.failure.message}`,
        });
  }
  const sighting = { kind: "events" as const, at: reply.at, events: [reply.value] };
  const recorded = await recordSighting(scope, organization.id, sighting);
  return recorded.ok ? succeed({ ...reply.value, sursaId: reply.value.id }) : recorded;
}

/** The mirror's copy or, when it has none, Sursa's. The payload is left out. */
export async function findEvent(scope: Scope, id: string) {
  const inMirror = (id: string) =>
    scope.db.event.findUnique({ where: keyOf(scope, id), omit: { json: true } });
  const event = await inMirror(id);
  if (event) return succeed({ event, mirrored: true });
  const fetched = await fetchEvent(scope, id);
  if (!fetched.ok) return fetched;
  return succeed({ event: fetched.value, mirrored: !!(await inMirror(fetched.value.sursaId)) });
}

/** The same with its payload. */
export async function readEvent(
  scope: Scope,
  { eventId }: z.output<typeof eventInput>,
): Promise<Result<EventDetail>> {
  const mirrored = await scope.db.event.findUnique({ where: keyOf(scope, eventId) });
  const found = mirrored ? succeed(mirrored) : await fetchEvent(scope, eventId);
  return found.ok ? succeed({ ...toEventRow(found.value), json: found.value.json }) : found;
}
