import { BellOff, Check } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { useLive } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { Time, useClock } from "@/components/ui/clock";
import { snoozeHours, type Hush } from "@/domain/alerts/hush";
import { formatMoment } from "@/domain/time";
import { acknowledgeAction, snoozeAction, unhushAction } from "@/web/actions/alerts";
import { readinessSource } from "./alert-sources";

type Props = { endpointIds: string[] };

const quiet = { permission: "triage", variant: "quiet" } as const;

function Hushed({ endpointIds, hush: { at, by, until } }: Props & { hush: Hush }) {
  const clock = useClock();
  const { run, busy } = useAction(unhushAction, "Could not undo it");
  const Icon = until === null ? Check : BellOff;
  return (
    <>
      <Icon className="mr-0.5 ml-2.5 size-3.5 shrink-0" />
      <p className="min-w-0 wrap-anywhere max-sm:flex-1">
        {until === null ? (
          <>
            Acknowledged by {by} <Time at={at} />
          </>
        ) : (
          `Snoozed by ${by} until ${formatMoment(until, clock)}`
        )}
      </p>
      <ActionButton {...quiet} busy={busy} onClick={() => run({ endpointIds })}>
        Undo
      </ActionButton>
    </>
  );
}

function HushButtons({ endpointIds }: Props) {
  const acknowledge = useAction(acknowledgeAction, "Could not acknowledge it");
  const snooze = useAction(snoozeAction, "Could not snooze it");
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <ActionButton
        {...quiet}
        icon={Check}
        title="Say that someone is on it. Only a coming pause, an exhaustion or a stop still alerts."
        busy={acknowledge.busy}
        onClick={() => acknowledge.run({ endpointIds })}
      >
        Acknowledge
      </ActionButton>
      <ActionButton
        {...quiet}
        icon={BellOff}
        title="Send no alerts about it for a while."
        aria-expanded={choosing}
        busy={snooze.busy}
        onClick={() => setChoosing(!choosing)}
      >
        Snooze
      </ActionButton>
      {choosing && (
        <div role="group" aria-label="Snooze for" className="flex gap-1">
          {snoozeHours.map((hours) => (
            <ActionButton
              key={hours}
              permission="triage"
              onClick={() => snooze.run({ endpointIds, hours })}
            >
              {hours} h
            </ActionButton>
          ))}
        </div>
      )}
    </>
  );
}

/** Acknowledges or snoozes the incidents of these endpoints, or says who did. */
export function HushBar({ endpointIds }: Props) {
  const { data } = useLive(readinessSource(useOrganization().slug));
  const hushes = data?.hushes.filter(({ endpointId }) => endpointIds.includes(endpointId)) ?? [];
  const [latest] = hushes.toSorted((a, b) => b.at - a.at);
  return (
    <div className="flex min-h-10 flex-wrap items-center gap-1 border-t px-1.5 py-1 text-sm text-muted">
      {latest && hushes.length === endpointIds.length ? (
        <Hushed endpointIds={endpointIds} hush={latest} />
      ) : (
        data && <HushButtons endpointIds={endpointIds} />
      )}
      {latest && hushes.length < endpointIds.length && (
        <p className="px-2.5">
          {hushes.length} of {endpointIds.length} acknowledged or snoozed
        </p>
      )}
    </div>
  );
}
