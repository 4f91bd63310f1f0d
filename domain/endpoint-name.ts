import { maskPath, maskUrlsIn } from "./mask-url";

/** What to call an endpoint. It is safe to show to anyone, and to put in a log or an alert. */
export function endpointName(endpoint: {
  sursaId: string;
  url: string;
  description: string | null;
}) {
  const description = endpoint.description?.trim();
  if (description) return maskUrlsIn(description);
  const url = URL.parse(endpoint.url);
  return url ? url.host + maskPath(url.pathname.split("/")) : endpoint.sursaId;
}
