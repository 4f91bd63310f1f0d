"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { Field } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { Toast, useShow } from "@/components/ui/stage";
import { labelWords, organizationLabels, type OrganizationSettings } from "@/domain/organization";
import { paths } from "@/domain/paths";
import type { Failure } from "@/domain/result";
import {
  addOrganizationAction,
  editOrganizationAction,
  removeOrganizationAction,
  replaceKeyAction,
} from "@/web/actions/organizations";
import { FormDialog } from "./form-dialog";

type Label = (typeof organizationLabels)[number];
type Props = { organization: OrganizationSettings; onClose: () => void };

const labelOptions = organizationLabels.map((value) => ({ value, label: labelWords[value] }));

const LabelChoice = (props: { value: Label; onChange: (label: Label) => void }) => (
  <div className="space-y-1">
    <p className="text-sm font-medium">Label</p>
    <Segmented label="Label" options={labelOptions} {...props} />
    <p className="text-sm text-muted">Every page shows it beside the name.</p>
  </div>
);

const KeyField = ({ failure }: { failure: Failure | null }) => (
  <Field
    label="Admin key"
    name="key"
    type="password"
    autoComplete="new-password"
    hint="It needs the role admin and the scope webhooks:manage. It is checked with Sursa, stored encrypted, and never shown again."
    error={failure?.fields?.key}
  />
);

function Add({ onClose }: Props) {
  const { run, ...state } = useAction(addOrganizationAction);
  const [label, setLabel] = useState<Label>("production");
  return (
    <FormDialog
      title="Add an organization"
      description="It has its own history, members, alerts and audit log. You become its first admin."
      submit="Add organization"
      {...state}
      onSubmit={(read) =>
        run({ name: read("name"), label, key: read("key") }, ({ slug }) =>
          location.assign(paths.overview(slug)),
        )
      }
      onClose={onClose}
    >
      <Field label="Name" name="name" autoComplete="off" error={state.failure?.fields?.name} />
      <LabelChoice value={label} onChange={setLabel} />
      <KeyField failure={state.failure} />
    </FormDialog>
  );
}

/** The frame around the page shows the name, the label and a missing key, so it is drawn anew. */
function useSaved(onClose: () => void, title: string, text: string) {
  const router = useRouter();
  const show = useShow();
  return () => {
    onClose();
    router.refresh();
    show("organization", <Toast tone="good" title={title} text={text} />);
  };
}

function Edit({ organization, onClose }: Props) {
  const { run, ...state } = useAction(editOrganizationAction);
  const saved = useSaved(onClose, "Saved", "Every page now shows the new name and label.");
  const [label, setLabel] = useState(organization.label as Label);
  return (
    <FormDialog
      title={`Edit ${organization.name}`}
      description="Its addresses stay the same, so links keep working."
      submit="Save"
      {...state}
      onSubmit={(read) => run({ name: read("name"), label }, saved)}
      onClose={onClose}
    >
      <Field
        label="Name"
        name="name"
        autoComplete="off"
        defaultValue={organization.name}
        error={state.failure?.fields?.name}
      />
      <LabelChoice value={label} onChange={setLabel} />
    </FormDialog>
  );
}

function ReplaceKey({ organization, onClose }: Props) {
  const { run, ...state } = useAction(replaceKeyAction);
  const saved = useSaved(onClose, "Key replaced", "Sursa accepts the new key, and it is in use.");
  return (
    <FormDialog
      title={`Replace the key of ${organization.name}`}
      description="The new key must be of the same Sursa organization. The old one stays valid at Sursa until you revoke it there."
      submit="Replace key"
      {...state}
      onSubmit={(read) => run({ key: read("key") }, saved)}
      onClose={onClose}
    >
      <KeyField failure={state.failure} />
    </FormDialog>
  );
}

function Remove({ organization: { name, label }, onClose }: Props) {
  const { run, ...state } = useAction(removeOrganizationAction);
  return (
    <FormDialog
      title={`Remove ${name}?`}
      description={
        label === "sandbox"
          ? "Its process stops, and its made-up data is deleted. You can bring back a fresh one at any time."
          : "The console deletes its history, audit log, alert channels and key, for good, and its members lose access. Export what you need first. Nothing changes at Sursa."
      }
      submit="Remove organization"
      variant="danger"
      {...state}
      onSubmit={(read) => run({ name: read("name") }, () => location.replace("/"))}
      onClose={onClose}
    >
      <Field
        label={`Type “${name}” to confirm`}
        name="name"
        autoComplete="off"
        error={state.failure?.fields?.name}
      />
    </FormDialog>
  );
}

const dialogs = { add: Add, edit: Edit, "replace-key": ReplaceKey, remove: Remove };

export type DialogName = keyof typeof dialogs;

export function OrganizationDialog({ name, ...props }: Props & { name: DialogName }) {
  const Chosen = dialogs[name];
  return <Chosen {...props} />;
}
