const part = encodeURIComponent;

/** The address of each page. Ids are opaque text, so they are always encoded. */
export const paths = {
  overview: (org: string) => `/o/${part(org)}`,
  endpoints: (org: string) => `${paths.overview(org)}/endpoints`,
  endpoint: (org: string, id: string) => `${paths.endpoints(org)}/${part(id)}`,
  delivery: (org: string, delivery: { endpointId: string; id: string }) =>
    `${paths.endpoint(org, delivery.endpointId)}/deliveries/${part(delivery.id)}`,
  deliveries: (org: string) => `${paths.overview(org)}/deliveries`,
  events: (org: string) => `${paths.overview(org)}/events`,
  event: (org: string, id: string) => `${paths.events(org)}/${part(id)}`,
  object: (org: string, id: string) => `${paths.overview(org)}/objects/${part(id)}`,
  reconciliation: (org: string, id: string) => `${paths.endpoint(org, id)}/reconciliation`,
  jobs: (org: string) => `${paths.overview(org)}/jobs`,
  job: (org: string, id: number) => `${paths.jobs(org)}/${id}`,
  signature: (org: string) => `${paths.overview(org)}/signature`,
  audit: (org: string) => `${paths.overview(org)}/audit`,
  settings: (org: string) => `${paths.overview(org)}/settings`,
  alerts: (org: string) => `${paths.settings(org)}/alerts`,
  members: (org: string) => `${paths.settings(org)}/members`,
  account: (org: string) => `${paths.settings(org)}/account`,
  invitation: (token: string) => `/invitation?token=${part(token)}`,
  singleSignOn: (next: string) => `/api/auth/oidc?next=${part(next)}`,
  login: (next: string) => (next === "/" ? "/login" : `/login?next=${part(next)}`),
};

/** The path and query of `next` when it stays on this site; else the front page. */
export function localPath(next: unknown) {
  const origin = "http://console.invalid";
  const url = typeof next === "string" ? URL.parse(next, origin) : null;
  // A blob: URL has the origin of the URL inside it, which is then its path.
  const isLocal = url?.origin === origin && /^\/(?!\/)/.test(url.pathname);
  return isLocal ? url.pathname + url.search : "/";
}
