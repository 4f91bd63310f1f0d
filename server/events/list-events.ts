import type { z } from "zod";
import type { EventPage } from "@/domain/event";
import { succeed, type Result } from "@/domain/result";
import { cursorFields, seekPage } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { eventFilter, findEvents } from "./event-filter";
import { toEventRow } from "./event-row";

export const listEventsInput = eventFilter.extend(cursorFields);

export async function listEvents(
  scope: Scope,
  input: z.output<typeof listEventsInput>,
): Promise<Result<EventPage>> {
  const page = await seekPage(input, await findEvents(scope, input));
  return succeed({ ...page, rows: page.rows.map(toEventRow) });
}
