"use client";

import { LifeBuoy } from "lucide-react";
import { ActionButton } from "@/components/shell/action-button";
import type { ButtonVariant } from "@/components/ui/button-style";
import { late } from "@/components/ui/late";
import { useShow } from "@/components/ui/stage";

const RecoverDialog = late(async () => (await import("./recover-dialog")).RecoverDialog);

/** The dialog goes on the stage, since a recovery removes the incident that holds this button. */
export function RecoverButton({
  endpointId,
  variant = "primary",
}: {
  endpointId?: string;
  variant?: ButtonVariant;
}) {
  const show = useShow();
  return (
    <ActionButton
      permission="recover"
      variant={variant}
      icon={LifeBuoy}
      onPointerEnter={RecoverDialog.preload}
      onClick={() => show("job", <RecoverDialog endpointId={endpointId} />)}
    >
      {endpointId === undefined ? "Recover all" : "Recover"}
    </ActionButton>
  );
}

export const RecoverAllButton = () => <RecoverButton />;
