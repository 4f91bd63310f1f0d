"use client";

import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { LabelBadge } from "@/components/shell/organization-label";
import { Spinner } from "@/components/ui/spinner";
import type { OrganizationSettings } from "@/domain/organization";
import { paths } from "@/domain/paths";
import { restoreSandboxAction } from "@/web/actions/organizations";

const row = "flex min-h-11 flex-wrap items-center gap-x-2.5 gap-y-1 py-1.5";

function RemovedSandbox() {
  const { run, busy } = useAction(restoreSandboxAction, "The sandbox was not brought back");
  return (
    <li className={`${row} justify-between text-muted`}>
      The sandbox has been removed.
      <ActionButton permission="manage-settings" busy={busy} onClick={() => run(null)}>
        Bring back the sandbox
      </ActionButton>
    </li>
  );
}

export function OrganizationList({ slug, organizations, owner }: OrganizationSettings) {
  return (
    <ul className="-mb-2 divide-y border-t text-sm">
      {organizations.map((other) => (
        <li key={other.slug} className={row}>
          {other.slug === slug ? (
            <span className="font-medium wrap-anywhere">{other.name}</span>
          ) : (
            <a href={paths.settings(other.slug)} className="link font-medium wrap-anywhere">
              {other.name}
            </a>
          )}
          <LabelBadge label={other.label} />
          <span className="ml-auto text-muted">
            You are {other.role === "viewer" ? "a" : "an"} {other.role}
          </span>
        </li>
      ))}
      {owner?.sandbox === "removed" && <RemovedSandbox />}
      {owner?.sandbox === "starting" && (
        <li className={`${row} text-muted`}>
          <Spinner /> The sandbox is starting.
        </li>
      )}
    </ul>
  );
}
