import { EventFeed } from "@/components/events/event-feed";
import { eventsSource } from "@/components/events/event-sources";
import { entry, Preload } from "@/components/live/preload";
import { eventQuery } from "@/domain/event-filter";
import { listEvents, listEventsInput } from "@/server/events/list-events";
import { runParsed } from "@/web/operation";
import { guardPage, searchReader, type PageProps } from "@/web/page";

export const metadata = { title: "Events" };

export default async function Page({ params, searchParams }: PageProps) {
  const scope = await guardPage(params, "read");
  const query = eventQuery.read(searchReader(await searchParams));
  // A bad filter is left for the feed to explain.
  const page = await runParsed(scope, listEventsInput, listEvents, query);
  const source = eventsSource(scope.organization.slug, query);
  return (
    <Preload entries={[page.ok ? entry(source, page.value) : null]}>
      <EventFeed />
    </Preload>
  );
}
