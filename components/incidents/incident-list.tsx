import { useSteadyRows } from "@/components/live/use-steady-rows";
import { ToneIcon } from "@/components/ui/notice";
import { counted } from "@/domain/count";
import { groupIncidents, type Incident, type IncidentGroup } from "@/domain/incident";
import { HostCard } from "./host-card";
import { IncidentCard } from "./incident-card";

const idOf = ({ endpoint }: Incident) => endpoint.id;

const Card = ({ group }: { group: IncidentGroup }) =>
  group.length > 1 ? <HostCard group={group} /> : <IncidentCard incident={group[0]} />;

/** Holds the place of trouble that ended under the pointer, without going on showing it. */
function Ended({ group }: { group: IncidentGroup }) {
  return (
    <div className="grid rounded-lg border border-dashed *:col-start-1 *:row-start-1 *:min-w-0">
      <div className="invisible -m-px">
        <Card group={group} />
      </div>
      <p className="flex gap-2 place-self-center p-4 text-sm text-muted">
        <ToneIcon tone="good" />
        No longer an incident:{" "}
        {group.length > 1 ? counted(group.length, "endpoint") : group[0].endpoint.name}
      </p>
    </div>
  );
}

/** Under the pointer the order holds still, and new trouble joins at the end. */
export function IncidentList({ incidents }: { incidents: Incident[] }) {
  const { rows, hold } = useSteadyRows(incidents, idOf, incidents.length > 0 ? "some" : "none");
  const [open, placed] = [new Set(incidents.map(idOf)), new Set(rows.map(idOf))];
  const groups = groupIncidents([...rows, ...incidents.filter((each) => !placed.has(idOf(each)))]);
  return (
    <div className="space-y-3 empty:hidden" {...hold}>
      {groups.map((group) => {
        const [first, ...others] = group.filter((incident) => open.has(idOf(incident)));
        const key = idOf(group[0]);
        return first ? (
          <Card key={key} group={[first, ...others]} />
        ) : (
          <Ended key={key} group={group} />
        );
      })}
    </div>
  );
}
