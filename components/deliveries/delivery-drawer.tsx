"use client";

import Link from "next/link";
import { EventSection } from "@/components/events/event-section";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { SignatureHint } from "@/components/signature/signature-hint";
import { ExactTime, Time } from "@/components/ui/clock";
import { Copyable } from "@/components/ui/copy";
import { Drawer } from "@/components/ui/drawer";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { deliveryName, type DeliveryDetail, type DeliveryRow } from "@/domain/delivery";
import { paths } from "@/domain/paths";
import { AttemptTimeline } from "./attempt-timeline";
import { DeliveryBadge } from "./delivery-badge";
import { deliverySource, endpointNamesSource, type DeliveryRef } from "./delivery-sources";
import { DeliveryStanding } from "./delivery-standing";

type Open = (delivery: DeliveryRef) => void;

function Related({ delivery, onOpen }: { delivery: DeliveryRow; onOpen: Open }) {
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      <button type="button" className="link min-h-6" onClick={() => onOpen(delivery)}>
        Delivery {delivery.id}
      </button>
      <DeliveryBadge delivery={delivery} />
      <span className="text-muted">
        <Time at={delivery.createdAt} />
      </span>
    </p>
  );
}

function EndpointLink({ id }: { id: string }) {
  const { slug } = useOrganization();
  const { data: endpoints } = useLive(endpointNamesSource(slug), { pace: "once" });
  return (
    <Link href={paths.endpoint(slug, id)} prefetch={false} className="link wrap-anywhere">
      {endpoints?.find((endpoint) => endpoint.id === id)?.name ?? id}
    </Link>
  );
}

function Contents({ delivery, onOpen }: { delivery: DeliveryDetail; onOpen: Open }) {
  const { id, eventId, createdAt, blocker, repeats } = delivery;
  return (
    <>
      <DeliveryStanding delivery={delivery} />
      <section className="space-y-3">
        <h3 className="font-semibold">Attempts</h3>
        <AttemptTimeline delivery={delivery} />
        <SignatureHint delivery={delivery} />
      </section>
      <Facts>
        <Fact name="Endpoint">
          <EndpointLink id={delivery.endpointId} />
        </Fact>
        <Fact name="Delivery id">
          <Copyable text={id} />
        </Fact>
        <Fact name="Event id">
          <Copyable text={eventId} />
        </Fact>
        <Fact name="Queued">
          <ExactTime at={createdAt} />
        </Fact>
        {blocker && (
          <Fact name="Blocker">
            <Related delivery={blocker} onOpen={onOpen} />
          </Fact>
        )}
        {repeats.length > 0 && (
          <Fact name="Same event">
            {repeats.map((repeat) => (
              <Related key={repeat.id} delivery={repeat} onOpen={onOpen} />
            ))}
          </Fact>
        )}
      </Facts>
      <EventSection eventId={eventId} />
    </>
  );
}

type Props = {
  open: DeliveryRef;
  /** The rows on screen, which j and k move through. */
  rows: DeliveryRow[];
  onOpen: Open;
  onClose: () => void;
};

export function DeliveryDrawer({ open, rows, onOpen, onClose }: Props) {
  const { data: delivery, error } = useLive(deliverySource(useOrganization().slug, open));
  const index = rows.findIndex(
    ({ id, endpointId }) => id === open.id && endpointId === open.endpointId,
  );
  const [previous, next] = index === -1 ? [] : [rows[index - 1], rows[index + 1]];
  const known = delivery ?? rows[index];
  return (
    <Drawer
      title={
        known ? (
          <>
            <span className="truncate">{deliveryName(known)}</span>{" "}
            <DeliveryBadge delivery={known} />
          </>
        ) : (
          "Delivery"
        )
      }
      onClose={onClose}
      onPrevious={previous && (() => onOpen(previous))}
      onNext={next && (() => onOpen(next))}
    >
      {delivery ? (
        <Contents delivery={delivery} onOpen={onOpen} />
      ) : error ? (
        <Notice tone="bad" role="alert">
          {error.message}
        </Notice>
      ) : (
        <Spinner className="text-muted" />
      )}
    </Drawer>
  );
}
