const MASK = "***";

/** Hides the parts of a URL that people put credentials in: the user info and query values. */
export const maskUrl = (url: string) =>
  url.replace(/^([^/?#]*\/\/)[^/?#]*@/, `$1${MASK}@`).replace(/([?&][^=&#]*=)[^&#]*/g, `$1${MASK}`);

/** What to call an endpoint. It is safe to show to anyone, and to put in a log or an alert. */
export function endpointName(endpoint: {
  sursaId: string;
  url: string;
  description: string | null;
}) {
  const url = URL.parse(endpoint.url);
  return endpoint.description?.trim() || (url ? url.host + url.pathname : endpoint.sursaId);
}
