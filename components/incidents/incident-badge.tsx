import { CircleSlash } from "lucide-react";
import { EndpointBadge } from "@/components/endpoints/endpoint-badge";
import { Badge } from "@/components/ui/badge";
import type { Incident } from "@/domain/incident";

/** The endpoint's state, except that no incident is shown in green. */
export const IncidentBadge = ({ incident: { endpoint } }: { incident: Incident }) =>
  endpoint.state === "healthy" ? (
    <Badge tone="warning" icon={CircleSlash}>
      Missed events
    </Badge>
  ) : (
    <EndpointBadge endpoint={endpoint} />
  );
