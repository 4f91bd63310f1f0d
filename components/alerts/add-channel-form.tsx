import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { Field } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { addChannelAction } from "@/web/actions/alerts";

type Kind = "webhook" | "email";

const kinds = [
  { value: "webhook", label: "Webhook" },
  { value: "email", label: "E-mail" },
] as const;

function TargetForm({ kind, canMail }: { kind: Kind; canMail: boolean }) {
  const [target, setTarget] = useState("");
  const { run, busy, failure } = useAction(addChannelAction);
  const wording =
    kind === "webhook"
      ? {
          label: "Webhook URL",
          inputMode: "url" as const,
          placeholder: "https://hooks.slack.com/services/…",
          hint: "Slack, or any service that takes JSON with “text”. The URL is stored encrypted, and not shown again.",
        }
      : {
          label: "E-mail address",
          inputMode: "email" as const,
          placeholder: "on-call@example.com",
          hint: canMail
            ? "One address or mailing list."
            : "The console has no mail server yet. Set SMTP_URL first.",
        };
  return (
    <form onSubmit={(event) => event.preventDefault()} className="flex flex-wrap items-start gap-2">
      <div className="min-w-0 flex-1 basis-72">
        <Field
          {...wording}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={target}
          error={failure?.message}
          onChange={(event) => setTarget(event.target.value)}
        />
      </div>
      <ActionButton
        type="submit"
        permission="manage-settings"
        variant="primary"
        className="sm:mt-6"
        busy={busy}
        onClick={() => run({ kind, target }, () => setTarget(""))}
      >
        Add channel
      </ActionButton>
    </form>
  );
}

export function AddChannelForm({ canMail }: { canMail: boolean }) {
  const [kind, setKind] = useState<Kind>("webhook");
  return (
    <div className="space-y-3 pt-1">
      <Segmented label="Kind of channel" options={kinds} value={kind} onChange={setKind} />
      <TargetForm key={kind} kind={kind} canMail={canMail} />
    </div>
  );
}
