import type { Diagnosis } from "./diagnosis/diagnosis";
import type { EndpointSummary } from "./endpoint";
import type { Forecast } from "./forecast";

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
