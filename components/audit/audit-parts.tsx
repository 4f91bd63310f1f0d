import { Ban, CircleHelp, TriangleAlert } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import type { AuditRow } from "@/domain/audit";

export function Actor({ row: { actorKind, actorName } }: { row: AuditRow }) {
  if (actorKind !== "outside") return <span className="wrap-anywhere">{actorName}</span>;
  return (
    <span title="Sync found this change. Sursa does not say who made it.">
      <Badge tone="warning" icon={TriangleAlert}>
        {actorName}
      </Badge>
    </span>
  );
}

export function AuditOutcome({ row: { outcome } }: { row: AuditRow }) {
  if (outcome === "done") return <span className="text-muted">Done</span>;
  return outcome === "refused" ? (
    <Badge tone="bad" icon={Ban}>
      Refused
    </Badge>
  ) : (
    <span title="It is under way, or its reply was lost.">
      <Badge tone="warning" icon={CircleHelp}>
        Unknown
      </Badge>
    </span>
  );
}
