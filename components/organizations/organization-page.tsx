"use client";

import { KeyRound, Pencil, Plus, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { usePreloaded } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { LabelBadge } from "@/components/shell/organization-label";
import { Fact, Facts } from "@/components/ui/facts";
import { late } from "@/components/ui/late";
import { Panel } from "@/components/ui/panel";
import {
  missingKeys,
  ONLY_THE_OWNER,
  SANDBOX_KEEPS_ITS_NAME,
  whyKeyStays,
  whyOrganizationStays,
  type KeyState,
} from "@/domain/organization";
import type { DialogName } from "./organization-dialogs";
import { OrganizationList } from "./organization-list";
import { organizationSource } from "./organization-sources";

const OrganizationDialog = late(
  async () => (await import("./organization-dialogs")).OrganizationDialog,
);

const keyTexts: Record<KeyState, string> = {
  environment: "It comes from SURSA_ADMIN_KEY. To replace it, change that and restart the console.",
  stored: "It is stored encrypted, and never shown. Replace it before it expires, or if it leaks.",
  sandbox: "The console makes the sandbox’s key by itself.",
  ...missingKeys,
};

/** The switcher is drawn on the server, so it must be asked for again when the sandbox is back. */
function useRefreshOn(count: number) {
  const router = useRouter();
  const drawn = useRef(count);
  useEffect(() => {
    if (drawn.current !== count) router.refresh();
    drawn.current = count;
  }, [count, router]);
}

export function OrganizationPage() {
  const organization = usePreloaded(organizationSource(useOrganization().slug));
  const { name, label, key, sursaOrgId, apiHost, organizations, owner } = organization;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  useRefreshOn(organizations.length);
  const opens = (opened: DialogName) =>
    ({ permission: "manage-settings", onClick: () => setDialog(opened) }) as const;

  return (
    <>
      <Panel
        title="This organization"
        action={
          <ActionButton
            {...opens("edit")}
            icon={Pencil}
            unavailable={label === "sandbox" && SANDBOX_KEEPS_ITS_NAME}
          >
            Edit
          </ActionButton>
        }
      >
        <Facts>
          <Fact name="Name">{name}</Fact>
          <Fact name="Label">
            <LabelBadge label={label} />
          </Fact>
          {apiHost && <Fact name="Sursa’s API">{apiHost}</Fact>}
          {apiHost && (
            <Fact name="Id at Sursa">{sursaOrgId ?? "Not known until its first event"}</Fact>
          )}
        </Facts>
      </Panel>
      <Panel
        title="Admin key"
        action={
          <ActionButton
            {...opens("replace-key")}
            icon={KeyRound}
            variant={key === "unreadable" ? "primary" : "plain"}
            unavailable={whyKeyStays(key) ?? false}
          >
            Replace key
          </ActionButton>
        }
      >
        <p className="text-sm text-muted">{keyTexts[key]}</p>
      </Panel>
      <Panel
        title="Your organizations"
        action={
          <ActionButton {...opens("add")} icon={Plus} unavailable={!owner && ONLY_THE_OWNER}>
            Add organization
          </ActionButton>
        }
      >
        <OrganizationList {...organization} />
      </Panel>
      <Panel
        title="Removal"
        action={
          <ActionButton
            {...opens("remove")}
            icon={Trash2}
            unavailable={
              owner
                ? (whyOrganizationStays(key, organizations.length - 1) ?? false)
                : ONLY_THE_OWNER
            }
          >
            Remove organization
          </ActionButton>
        }
      >
        <p className="text-sm text-muted">
          {label === "sandbox"
            ? "Once you have an organization of your own, the sandbox can go. It stays away until you bring it back."
            : `Deletes all that the console holds of ${name}. Nothing changes at Sursa.`}
        </p>
      </Panel>
      {dialog && (
        <OrganizationDialog
          name={dialog}
          organization={organization}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
