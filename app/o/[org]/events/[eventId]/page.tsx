import { EventPage } from "@/components/events/event-page";
import { fatesSource } from "@/components/events/event-sources";
import { EventsLink } from "@/components/events/events-link";
import { entry, Preload } from "@/components/live/preload";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { eventInput } from "@/server/events/read-event";
import { readEventFates } from "@/server/fates/read-event-fates";
import { runParsed } from "@/web/operation";
import { decodeParams, guardPage, type PageProps } from "@/web/page";
import { titleFrom } from "@/web/page-title";

export const generateMetadata = titleFrom(({ eventId }) => `Event ${eventId}`);

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const fates = await runParsed(scope, eventInput, readEventFates, decodeParams(await params));
  if (!fates.ok) {
    const { kind, message } = fates.failure;
    return (
      <>
        <PageHeader title="Event not found" above={<EventsLink />} />
        <Notice tone={kind === "not-found" ? "neutral" : "bad"}>{message}</Notice>
      </>
    );
  }
  const { id } = fates.value.event;
  return (
    <Preload entries={[entry(fatesSource(scope.organization.slug, id), fates.value)]}>
      <EventPage eventId={id} />
    </Preload>
  );
}
