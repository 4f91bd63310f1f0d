import { Server } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { HushBar } from "@/components/alerts/hush-bar";
import { RecoverButton } from "@/components/jobs/recover-button";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { Time, useClock } from "@/components/ui/clock";
import { counted, formatCount } from "@/domain/count";
import { describeBacklog } from "@/domain/describe-endpoint";
import { describeWindow } from "@/domain/describe-forecast";
import type { Forecast } from "@/domain/forecast";
import type { Incident, IncidentGroup } from "@/domain/incident";
import { totalBacklog } from "@/domain/overview";
import { paths } from "@/domain/paths";
import { Evidence, Fix } from "./diagnosis-text";
import { IncidentBadge } from "./incident-badge";
import { Blocker, NextAttempt, waitingOf } from "./incident-facts";
import { IncidentFrame } from "./incident-frame";

const FIRST_ROWS = 5;

function Outlook({ exhaustion, pause }: Forecast) {
  const clock = useClock();
  if (pause.kind === "window") return `Would pause ${describeWindow(pause, clock)}`;
  if (!exhaustion) return "Would pause at the next event";
  const then = pause.kind === "next-event" ? ", then pause at the next event" : "";
  return `Would be exhausted ${describeWindow(exhaustion, clock)}${then}`;
}

function Member({ incident }: { incident: Incident }) {
  const { slug } = useOrganization();
  const { endpoint, since, forecast } = incident;
  const { id, name, state, head, exhaustedCount } = endpoint;
  return (
    <li className="relative grid grid-cols-1 gap-x-6 border-t px-4 py-2 text-sm hover:bg-sunken @2xl:grid-cols-[1fr_1fr_auto]">
      <div className="min-w-0">
        <p className="flex items-center gap-2">
          <IncidentBadge incident={incident} />
          <Link
            href={paths.endpoint(slug, id)}
            prefetch={false}
            className="row-link truncate font-medium"
          >
            {name}
          </Link>
        </p>
        <p className="text-muted">
          Began <Time at={since} />
          {state !== "healthy" && ` · Waiting: ${waitingOf(endpoint)}`}
          {exhaustedCount > 0 && ` · ${formatCount(exhaustedCount)} exhausted`}
        </p>
      </div>
      <div className="min-w-0 wrap-anywhere">
        {head?.last && (
          <p>
            <Blocker blocker={head} />
            {state === "blocked" && (
              <span className="whitespace-nowrap">
                <span className="text-muted"> · Next: </span>
                <NextAttempt endpoint={endpoint} />
              </span>
            )}
          </p>
        )}
        {forecast && (
          <p className="text-muted">
            <Outlook {...forecast} />
          </p>
        )}
      </div>
      <div className="self-center @max-2xl:mt-1.5">
        <RecoverButton endpointId={id} variant="plain" />
      </div>
    </li>
  );
}

/** Endpoints of one host with one diagnosis: the story once, and a row for each. */
export function HostCard({ group }: { group: IncidentGroup }) {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [worst] = group;
  const title = `${counted(group.length, "endpoint")} on ${worst.host}`;
  return (
    <IncidentFrame
      label={title}
      heading={
        <>
          <h3 className="flex min-w-0 items-center gap-2 font-semibold wrap-anywhere">
            <Server className="size-4 shrink-0 text-muted" />
            {title}
          </h3>
          <span className="text-sm text-muted">{describeBacklog(totalBacklog(group))}</span>
        </>
      }
    >
      <div className="space-y-1.5 px-4 py-3 wrap-anywhere">
        <p className="font-medium">{worst.diagnosis.summary}</p>
        <p className="text-sm text-muted">As seen at {worst.endpoint.name}:</p>
        <Evidence incident={worst} />
        <Fix incident={worst} />
      </div>
      <ul aria-label="Endpoints">
        {group.slice(0, limit).map((incident) => (
          <Member key={incident.endpoint.id} incident={incident} />
        ))}
      </ul>
      {group.length > limit && (
        <div className="border-t px-1.5 py-1">
          <Button variant="quiet" onClick={() => setLimit(Infinity)}>
            Show all {formatCount(group.length)}
          </Button>
        </div>
      )}
      <HushBar endpointIds={group.map(({ endpoint }) => endpoint.id)} />
    </IncidentFrame>
  );
}
