import { source } from "@/components/live/source";
import type { EndpointDetail, EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";

export const endpointsSource = (org: string) => source<EndpointSummary[]>(paths.endpoints(org));

export const endpointSource = (org: string, id: string) =>
  source<EndpointDetail>(paths.endpoint(org, id));
