import { source } from "@/components/live/source";
import type { EventDetail, EventFates, EventPage, TimelineEntry } from "@/domain/event";
import { eventQuery, type EventQuery } from "@/domain/event-filter";
import { paths } from "@/domain/paths";

export const eventsSource = (org: string, query: EventQuery) =>
  source<EventPage>(paths.events(org) + eventQuery.write(query));

export const eventExportUrl = (org: string, query: EventQuery) =>
  `/api${paths.events(org)}/export${eventQuery.write({ ...query, before: undefined, after: undefined })}`;

export const eventSource = (org: string, id: string) => source<EventDetail>(paths.event(org, id));

export const fatesSource = (org: string, id: string) =>
  source<EventFates>(`${paths.event(org, id)}/fates`);

export const timelineSource = (org: string, objectId: string, { before, after }: EventQuery) =>
  source<EventPage<TimelineEntry>>(
    paths.object(org, objectId) + eventQuery.write({ before, after }),
  );

export const eventTypesSource = (org: string) =>
  source<string[]>(`${paths.overview(org)}/event-types`);
