import { canResume, ResumeButton } from "@/components/endpoints/resume-button";
import type { Incident } from "@/domain/incident";

/** The buttons of one incident on the overview. */
export function IncidentActions({ incident }: { incident: Incident }) {
  const { endpoint } = incident;
  return (
    <div className="flex flex-wrap gap-2">
      {canResume(endpoint) && <ResumeButton endpointId={endpoint.id} />}
    </div>
  );
}
