import { counted } from "../count";
import { groupBy } from "../group-by";
import type { Incident } from "../incident";
import type { Cause } from "./diagnosis";

/** Causes that can lie with a host, as opposed to one endpoint's events, secret or queue. */
const hostCanCause: Cause[] = [
  "timeout",
  "dns",
  "tls",
  "refused",
  "private-address",
  "no-answer",
  "redirect",
  "not-found",
  "throttled",
  "unavailable",
  "server-error",
  "unauthorized",
];

const mayBeTheHost = ({ host, diagnosis }: Incident) =>
  host !== "" && hostCanCause.includes(diagnosis.cause);

/** Adds to each diagnosis what only all of them together show: that a whole host is failing. */
export function noteSharedHosts(incidents: Incident[]): Incident[] {
  const failing = groupBy(incidents.filter(mayBeTheHost), ({ host }) => host);
  return incidents.map((incident) => {
    const { host, diagnosis } = incident;
    const count = failing.get(host)?.length ?? 0;
    if (count < 2 || !mayBeTheHost(incident)) return incident;
    const together = `${counted(count, "endpoint")} on ${host} are failing together, so the fault likely lies with that host or what stands in front of it.`;
    return {
      ...incident,
      diagnosis: { ...diagnosis, evidence: [together, ...diagnosis.evidence] },
    };
  });
}
