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
    <li className="relative grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 border-t px-4 py-2 text-sm hover:bg-sunken">
      <p className="flex items-center gap-2">
        <IncidentBadge incident={incident} />
        <Link
          href={paths.endpoint(slug, id)}
          prefetch={false}
          className="row-link min-w-0 font-medium wrap-anywhere"
        >
          {name}
        </Link>
      </p>
      <div className="@xl:row-span-2">
        <RecoverButton endpointId={id} variant="plain" />
      </div>
      <div className="flex flex-wrap gap-x-3.5 wrap-anywhere text-muted @max-xl:col-span-full">
        <p>
          Began <Time at={since} />
        </p>
        {state !== "healthy" && <p>Waiting: {waitingOf(endpoint)}</p>}
        {exhaustedCount > 0 && <p>{formatCount(exhaustedCount)} exhausted</p>}
        {head?.last && (
          <p>
            <Blocker blocker={head} />
          </p>
        )}
        {state === "blocked" && (
          <p>
            Next attempt: <NextAttempt endpoint={endpoint} />
          </p>
        )}
        {forecast && (
          <p>
            <Outlook {...forecast} />
          </p>
        )}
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
      footer={<HushBar endpointIds={group.map(({ endpoint }) => endpoint.id)} />}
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
    </IncidentFrame>
  );
}
