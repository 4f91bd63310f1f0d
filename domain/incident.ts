import type { Cause, Diagnosis } from "./diagnosis/diagnosis";
import type { EndpointDetail, EndpointSummary } from "./endpoint";
import type { Forecast } from "./forecast";
import { groupBy } from "./group-by";

/** One troubled endpoint. It is linked to as that endpoint's page. */
export type Incident = {
  endpoint: EndpointSummary;
  /** With its port, since two ports of one machine are two receivers. Empty when unknown. */
  host: string;
  since: number;
  diagnosis: Diagnosis;
  forecast: Forecast | null;
  /** The start of the receiver's last refusal. It may echo the event, so alerts leave it out. */
  response: string | null;
};

export type DiagnosedEndpoint = EndpointDetail & { incident: Incident | null };

const beyondRecovery: Cause[] = ["poison", "flaky", "slow", "draining", "gone"];

/** Whether Recover is the step to lead someone to. It can be run on any incident. */
export const isRecoveryTheFix = ({ diagnosis }: Incident) =>
  !beyondRecovery.includes(diagnosis.cause);

/** From this many on, the same story is told once. */
const GROUP_FROM = 3;

export type IncidentGroup = [Incident, ...Incident[]];

/** Gathers endpoints of one host that have one diagnosis. Each group stands where its first did. */
export function groupIncidents(incidents: Incident[]): IncidentGroup[] {
  const storyOf = ({ host, diagnosis }: Incident) => `${host} ${diagnosis.summary}`;
  const alike = groupBy(incidents, storyOf);
  return incidents.flatMap((incident): IncidentGroup[] => {
    const group = alike.get(storyOf(incident));
    if (!group || group.length < GROUP_FROM || incident.host === "") return [[incident]];
    return group[0] === incident ? [group] : [];
  });
}
