import { source } from "@/components/live/source";
import type { EventDetail } from "@/domain/event";
import { paths } from "@/domain/paths";

export const eventSource = (org: string, id: string) => source<EventDetail>(paths.event(org, id));

export const eventTypesSource = (org: string) =>
  source<string[]>(`${paths.overview(org)}/event-types`);
