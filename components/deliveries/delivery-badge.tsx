import { Check, CheckCheck, CircleHelp, Clock, RotateCw, X } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import type { DeliveryRow } from "@/domain/delivery";

export const deliveryLooks = {
  retrying: { word: "Retrying", tone: "warning", icon: RotateCw },
  waiting: { word: "Waiting", tone: "neutral", icon: Clock },
  exhausted: { word: "Exhausted", tone: "bad", icon: X },
  recovered: { word: "Recovered", tone: "good", icon: CheckCheck },
  delivered: { word: "Delivered", tone: "good", icon: Check },
  unknown: { word: null, tone: "warning", icon: CircleHelp },
} as const;

export function DeliveryBadge({ delivery }: { delivery: Pick<DeliveryRow, "state" | "status"> }) {
  const { word, ...look } = deliveryLooks[delivery.state];
  return <Badge {...look}>{word ?? delivery.status}</Badge>;
}
