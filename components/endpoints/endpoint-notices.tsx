"use client";

import dynamic from "next/dynamic";
import { RetryNowButton } from "@/components/deliveries/redeliver-button";
import { IncidentDetails } from "@/components/incidents/incident-details";
import { IncidentFrame } from "@/components/incidents/incident-frame";
import { RecoverButton } from "@/components/jobs/recover-button";
import { RetireButton } from "@/components/set-aside/set-aside-buttons";
import { useClock } from "@/components/ui/clock";
import { Notice, ToneIcon } from "@/components/ui/notice";
import { counted } from "@/domain/count";
import { describeEndpoint } from "@/domain/describe-endpoint";
import { isRecoveryTheFix, type DiagnosedEndpoint } from "@/domain/incident";
import { endpointLooks } from "./endpoint-badge";
import { ExhaustedList } from "./exhausted-list";
import { canResume, ResumeButton } from "./resume-button";

const HushBar = dynamic(() =>
  import("@/components/alerts/hush-bar").then((module) => module.HushBar),
);

function Actions({ endpoint }: { endpoint: DiagnosedEndpoint }) {
  const { id, state, status, head, incident } = endpoint;
  return (
    <>
      {state === "blocked" && head && <RetryNowButton delivery={head} />}
      <RetireButton endpoint={endpoint} />
      {/* With no word from Sursa on its status, a blocked endpoint may really be paused. */}
      {(canResume(endpoint) || (status === null && state === "blocked")) && (
        <ResumeButton endpointId={id} />
      )}
      {incident && (
        <RecoverButton endpointId={id} variant={isRecoveryTheFix(incident) ? "primary" : "plain"} />
      )}
    </>
  );
}

function Exhausted({ endpoint }: { endpoint: DiagnosedEndpoint }) {
  const { state, exhaustedCount } = endpoint;
  return (
    <>
      {/* This is the whole diagnosis of an endpoint that is otherwise healthy. */}
      {state !== "healthy" && (
        <p className="mb-1">
          Sursa gave up on {counted(exhaustedCount, "event")}, which the receiver has never
          accepted. Only a redelivery sends {exhaustedCount === 1 ? "it" : "them"} again.
        </p>
      )}
      <ExhaustedList endpoint={endpoint} />
    </>
  );
}

function Trouble({ endpoint }: { endpoint: DiagnosedEndpoint }) {
  const clock = useClock();
  const { state, incident, exhaustedCount } = endpoint;
  const tone = state === "healthy" ? "warning" : endpointLooks[state].tone;
  if (!incident) {
    return (
      <>
        {state !== "healthy" && (
          <Notice
            tone={endpoint.retired ? "neutral" : tone}
            action={<Actions endpoint={endpoint} />}
          >
            {describeEndpoint(endpoint, clock)}
          </Notice>
        )}
        {exhaustedCount > 0 && (
          <Notice tone="warning">
            <Exhausted endpoint={endpoint} />
          </Notice>
        )}
      </>
    );
  }
  return (
    <IncidentFrame
      label="Incident"
      actions={<Actions endpoint={endpoint} />}
      footer={<HushBar endpointIds={[endpoint.id]} />}
      heading={
        <h2 className="flex gap-2 font-semibold">
          <ToneIcon tone={tone} />
          {incident.diagnosis.summary}
        </h2>
      }
    >
      <IncidentDetails incident={incident} />
      {exhaustedCount > 0 && (
        <div className="bg-warning-soft px-4 py-2.5 text-sm">
          <Exhausted endpoint={endpoint} />
        </div>
      )}
    </IncidentFrame>
  );
}

/** What is wrong with an endpoint, and the button that puts it right. */
export function EndpointNotices({ endpoint }: { endpoint: DiagnosedEndpoint }) {
  const { sync } = endpoint;
  return (
    <>
      <Trouble endpoint={endpoint} />
      {sync.trouble && (
        <Notice tone="warning" role="alert">
          <strong className="font-medium">These deliveries may be stale.</strong> {sync.trouble}
        </Notice>
      )}
      {sync.history === "incomplete" && (
        <Notice tone="warning">Sursa’s paging broke off, so this history is incomplete.</Notice>
      )}
    </>
  );
}
