"use client";

import { LifeBuoy } from "lucide-react";
import dynamic from "next/dynamic";
import { ActionButton } from "@/components/shell/action-button";
import type { ButtonVariant } from "@/components/ui/button-style";
import { useShow } from "@/components/ui/stage";

const loadDialog = () => import("./recover-dialog");
const RecoverDialog = dynamic(() => loadDialog().then((module) => module.RecoverDialog), {
  ssr: false,
});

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
      onPointerEnter={loadDialog}
      onClick={() => show("job", <RecoverDialog endpointId={endpointId} />)}
    >
      {endpointId === undefined ? "Recover all" : "Recover"}
    </ActionButton>
  );
}

export const RecoverAllButton = () => <RecoverButton />;
