import { source } from "@/components/live/source";
import type { EndpointSummary } from "@/domain/endpoint";
import type { DiagnosedEndpoint } from "@/domain/incident";
import { paths } from "@/domain/paths";

export const endpointsSource = (org: string) => source<EndpointSummary[]>(paths.endpoints(org));

export const endpointSource = (org: string, id: string) =>
  source<DiagnosedEndpoint>(paths.endpoint(org, id));
