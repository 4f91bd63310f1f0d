import { parse, stringify } from "lossless-json";
import { z } from "zod";
import type { EventDetail } from "@/domain/event";
import { fail, succeed, type Result } from "@/domain/result";
import { recordSighting } from "@/server/mirror/record-sighting";
import { sursaFor } from "@/server/organizations/sursa-for";
import type { Scope } from "@/server/scope";
import { sursaId } from "@/server/sursa-id";

export const eventInput = z.object({ eventId: sursaId });

function toDetail(id: string, event: Omit<EventDetail, "id">) {
  const { type, createdAt, objectType, objectId } = event;
  const json = stringify(parse(event.json), null, 2) ?? event.json;
  return succeed<EventDetail>({ id, type, createdAt, objectType, objectId, json });
}

/** The mirror's copy or, when it has none, Sursa's. */
export async function readEvent(
  scope: Scope,
  { eventId }: z.output<typeof eventInput>,
): Promise<Result<EventDetail>> {
  const { db, organization } = scope;
  const mirrored = await db.event.findUnique({
    where: { organizationId_sursaId: { organizationId: organization.id, sursaId: eventId } },
  });
  if (mirrored) return toDetail(eventId, mirrored);

  const reply = await sursaFor(scope, organization, "person").getEvent(eventId);
  if (reply.ok) {
    await recordSighting(scope, organization.id, {
      kind: "events",
      at: reply.at,
      events: [reply.value],
    });
    return toDetail(eventId, reply.value);
  }
  if (reply.failure.kind !== "not-found")
    return fail({ kind: "refused", message: reply.failure.message });
  return fail({
    kind: "not-found",
    message: "Neither the console nor Sursa has this event. Sursa keeps events for 30 days.",
  });
}
