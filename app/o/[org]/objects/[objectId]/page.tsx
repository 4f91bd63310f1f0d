import { timelineSource } from "@/components/events/event-sources";
import { ObjectTimeline } from "@/components/events/object-timeline";
import { entry, Preload } from "@/components/live/preload";
import { eventQuery } from "@/domain/event-filter";
import { readTimeline, timelineInput } from "@/server/fates/read-timeline";
import { runParsed } from "@/web/operation";
import { decodeParams, guardPage, searchReader, type PageProps } from "@/web/page";
import { titleFrom } from "@/web/page-title";

export const generateMetadata = titleFrom(({ objectId }) => `Events of ${objectId}`);

export default async function Page({ params, searchParams }: PageProps) {
  const scope = await guardPage(params, "read");
  const { objectId = "" } = decodeParams(await params);
  const query = eventQuery.read(searchReader(await searchParams));
  const page = await runParsed(scope, timelineInput, readTimeline, { ...query, objectId });
  const source = timelineSource(scope.organization.slug, objectId, query);
  return (
    <Preload entries={[page.ok ? entry(source, page.value) : null]}>
      <ObjectTimeline objectId={objectId} />
    </Preload>
  );
}
