"use client";

import { History } from "lucide-react";
import { ActionButton } from "@/components/shell/action-button";
import type { ButtonVariant } from "@/components/ui/button-style";
import { late } from "@/components/ui/late";
import { useShow } from "@/components/ui/stage";
import type { ReplaySet } from "@/domain/replay";

const ReplayDialog = late(async () => (await import("./replay-dialog")).ReplayDialog);

type Props = { set: ReplaySet; variant?: ButtonVariant; onStarted?: () => void };

export function ReplayButton({ set, variant, onStarted }: Props) {
  const show = useShow();
  return (
    <ActionButton
      permission="recover"
      variant={variant}
      icon={History}
      onClick={() => show("job", <ReplayDialog set={set} onStarted={onStarted} />)}
    >
      Replay
    </ActionButton>
  );
}
