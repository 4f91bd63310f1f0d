import { Ban, CircleHelp, Hourglass, Minus, SearchX, type LucideIcon } from "lucide-react";
import { deliveryLooks } from "@/components/deliveries/delivery-badge";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { FateKind } from "@/domain/fate";

export const fateLooks: Record<FateKind, { word: string; tone: Tone; icon: LucideIcon }> = {
  ...deliveryLooks,
  unknown: { ...deliveryLooks.unknown, word: "Unknown status" },
  "never-sent": { word: "Never sent", tone: "bad", icon: Ban },
  missing: { word: "Missing", tone: "bad", icon: SearchX },
  unread: { word: "Not read yet", tone: "neutral", icon: Hourglass },
  "before-watching": { word: "Cannot know", tone: "neutral", icon: CircleHelp },
  "subscriptions-unknown": { word: "No delivery", tone: "neutral", icon: CircleHelp },
  pruned: { word: "Pruned", tone: "neutral", icon: CircleHelp },
  "not-subscribed": { word: "Not subscribed", tone: "neutral", icon: Minus },
  "made-later": { word: "Made later", tone: "neutral", icon: Minus },
  deleted: { word: "Deleted before", tone: "neutral", icon: Minus },
};

export function FateBadge({ kind }: { kind: FateKind }) {
  const { word, ...look } = fateLooks[kind];
  return <Badge {...look}>{word}</Badge>;
}
