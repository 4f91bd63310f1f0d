import {
  Ban,
  Check,
  CircleHelp,
  Ellipsis,
  FastForward,
  OctagonAlert,
  Pause,
  Trash2,
} from "lucide-react";
import { Badge } from "@/components/ui/badge";
import type { EndpointSummary } from "@/domain/endpoint";

export const endpointLooks = {
  paused: { word: "Paused", tone: "bad", icon: Pause },
  blocked: { word: "Blocked", tone: "bad", icon: OctagonAlert },
  disabled: { word: "Disabled", tone: "warning", icon: Ban },
  unknown: { word: null, tone: "warning", icon: CircleHelp },
  "catching-up": { word: "Catching up", tone: "accent", icon: FastForward },
  checking: { word: "Checking", tone: "neutral", icon: Ellipsis },
  healthy: { word: "Healthy", tone: "good", icon: Check },
  deleted: { word: "Deleted", tone: "neutral", icon: Trash2 },
} as const;

export function EndpointBadge({
  endpoint,
}: {
  endpoint: Pick<EndpointSummary, "state" | "status">;
}) {
  const { word, ...look } = endpointLooks[endpoint.state];
  return <Badge {...look}>{word ?? endpoint.status}</Badge>;
}
