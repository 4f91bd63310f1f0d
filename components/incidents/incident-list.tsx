import type { Incident } from "@/domain/incident";
import { IncidentCard } from "./incident-card";

export function IncidentList({ incidents }: { incidents: Incident[] }) {
  return (
    <div className="space-y-3 empty:hidden">
      {incidents.map((incident) => (
        <IncidentCard key={incident.endpoint.id} incident={incident} />
      ))}
    </div>
  );
}
