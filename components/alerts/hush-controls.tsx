import { BellOff, Check } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { usePreloaded } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { Time, useClock } from "@/components/ui/clock";
import { snoozeHours, type Hush } from "@/domain/alerts/hush";
import { formatMoment } from "@/domain/time";
import { acknowledgeAction, snoozeAction, unhushAction } from "@/web/actions/alerts";
import { readinessSource } from "./alert-sources";

type Props = { endpointId: string };

const quiet = { permission: "triage", variant: "quiet" } as const;

function Hushed({ hush: { endpointId, at, by, until } }: { hush: Hush }) {
  const clock = useClock();
  const { run, busy } = useAction(unhushAction, "Could not undo it");
  const Icon = until === null ? Check : BellOff;
  return (
    <div className="flex min-w-0 items-center gap-1.5 text-sm text-muted">
      <Icon className="size-3.5 shrink-0" />
      <p className="min-w-0 wrap-anywhere">
        {until === null ? (
          <>
            Acknowledged by {by} <Time at={at} />
          </>
        ) : (
          `Snoozed by ${by} until ${formatMoment(until, clock)}`
        )}
      </p>
      <ActionButton {...quiet} busy={busy} onClick={() => run({ endpointId })}>
        Undo
      </ActionButton>
    </div>
  );
}

function HushButtons({ endpointId }: Props) {
  const acknowledge = useAction(acknowledgeAction, "Could not acknowledge it");
  const snooze = useAction(snoozeAction, "Could not snooze it");
  const [choosing, setChoosing] = useState(false);
  return (
    <div className="flex flex-wrap items-center gap-1">
      <ActionButton
        {...quiet}
        icon={Check}
        title="Say that someone is on it. Only a coming pause, an exhaustion or a stop still alerts."
        busy={acknowledge.busy}
        onClick={() => acknowledge.run({ endpointId })}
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
              onClick={() => snooze.run({ endpointId, hours })}
            >
              {hours} h
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}

/** Acknowledges or snoozes an incident, or says who did. Its page preloads `readinessSource`. */
export function HushControls({ endpointId }: Props) {
  const { hushes } = usePreloaded(readinessSource(useOrganization().slug));
  const hush = hushes.find((one) => one.endpointId === endpointId);
  return hush ? <Hushed hush={hush} /> : <HushButtons endpointId={endpointId} />;
}
