"use client";

import { Plus } from "lucide-react";
import { useState } from "react";
import { ActionButton } from "@/components/shell/action-button";
import { late } from "@/components/ui/late";

const CreateEndpointForm = late(
  async () => (await import("./create-endpoint-form")).CreateEndpointForm,
);

export function CreateEndpointButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ActionButton
        permission="manage-endpoints"
        variant="primary"
        icon={Plus}
        onPointerEnter={CreateEndpointForm.preload}
        onClick={() => setOpen(true)}
      >
        Create endpoint
      </ActionButton>
      {open && <CreateEndpointForm onClose={() => setOpen(false)} />}
    </>
  );
}
