import type { z } from "zod";
import type { EventFates } from "@/domain/event";
import { succeed, type Result } from "@/domain/result";
import { toEventRow } from "@/server/events/event-row";
import { findEvent, type eventInput } from "@/server/events/read-event";
import type { Scope } from "@/server/scope";
import { judgeEvents } from "./judge-events";
import { fateWriter, worstFirst } from "./put-in-words";
import { readChronicles } from "./read-chronicles";

/** Where an event went: its fate at every endpoint. */
export async function readEventFates(
  scope: Scope,
  { eventId }: z.output<typeof eventInput>,
): Promise<Result<EventFates>> {
  const found = await findEvent(scope, eventId);
  if (!found.ok) return found;
  const { event, mirrored } = found.value;

  const endpoints = await readChronicles(scope, scope.organization.id);
  const fates = (await judgeEvents(scope, [event], endpoints)).flatMap(({ fates }) => fates);
  const inWords = await fateWriter(scope, fates);
  return succeed({
    event: toEventRow(event),
    mirrored,
    fates: fates.sort(worstFirst).map(inWords),
  });
}
