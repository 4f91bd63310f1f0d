import { ResumeButton } from "@/components/endpoints/resume-button";
import { SendTestButton } from "@/components/endpoints/send-test";
import { RecoverButton } from "@/components/jobs/recover-button";
import { RetireButton } from "@/components/set-aside/set-aside-buttons";
import { isRecoveryTheFix, type Incident } from "@/domain/incident";

/** The buttons of one incident on the overview. */
export function IncidentActions({ incident }: { incident: Incident }) {
  const { endpoint } = incident;
  return (
    <>
      <SendTestButton endpointId={endpoint.id} />
      {endpoint.state === "paused" && <ResumeButton endpointId={endpoint.id} />}
      <RetireButton endpoint={endpoint} />
      <RecoverButton
        endpointId={endpoint.id}
        variant={isRecoveryTheFix(incident) ? "primary" : "plain"}
      />
    </>
  );
}
