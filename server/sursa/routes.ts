export type Route = {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Each `{…}` stands for an id. */
  path: string;
  /** Completes "Sursa has no call to …". */
  purpose: string;
  source: "documented" | "assumed";
  timeoutMs: number;
};

const route = (
  source: Route["source"],
  method: Route["method"],
  path: string,
  purpose: string,
  timeoutMs = 15_000,
): Route => ({ source, method, path, purpose, timeoutMs });

const endpoint = "/v1/webhooks/{endpoint}";

export const routes = {
  listEndpoints: route("assumed", "GET", "/v1/webhooks", "list endpoints"),
  getEndpoint: route("assumed", "GET", endpoint, "read one endpoint"),
  editEndpoint: route("assumed", "PATCH", endpoint, "edit an endpoint"),
  deleteEndpoint: route("assumed", "DELETE", endpoint, "delete an endpoint"),
  createEndpoint: route("documented", "POST", "/v1/webhooks", "create an endpoint"),
  // Sursa gives the receiver 10 s before it answers us.
  sendTest: route("documented", "POST", `${endpoint}/test`, "send a test", 25_000),
  resume: route("documented", "POST", `${endpoint}/resume`, "resume an endpoint"),
  rotateSecret: route("documented", "POST", `${endpoint}/rotate-secret`, "rotate a secret"),
  revokePreviousSecret: route(
    "documented",
    "POST",
    `${endpoint}/revoke-previous-secret`,
    "revoke a previous secret",
  ),
  listDeliveries: route("documented", "GET", `${endpoint}/deliveries`, "list deliveries"),
  redeliver: route(
    "documented",
    "POST",
    `${endpoint}/deliveries/{delivery}/redeliver`,
    "redeliver an event",
  ),
  listEvents: route("documented", "GET", "/v1/webhook-events", "list events"),
  getEvent: route("documented", "GET", "/v1/webhook-events/{event}", "read one event"),
};

/** What the route's last id names, or undefined when it takes none. */
export const subjectOf = ({ path }: Route) => /\{(\w+)\}[^{]*$/.exec(path)?.[1];

/** Undefined when an id cannot stand in a path: URLs drop `.` and `..`, even when escaped. */
export function pathOf(route: Route, ids: string[]): string | undefined {
  if (ids.some((id) => /^\.{0,2}$|\p{Surrogate}/u.test(id))) return undefined;
  const remaining = [...ids];
  return route.path.replace(/\{\w+\}/g, () => encodeURIComponent(remaining.shift() ?? ""));
}
