"use client";

import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { ConfirmDialog } from "@/components/ui/late-confirm-dialog";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import type { EndpointDetail } from "@/domain/endpoint";
import { DEFAULT_OVERLAP_HOURS, overlapRule, parseOverlapHours } from "@/domain/rotation";
import { rotateSecretAction } from "@/web/actions/endpoints";
import { OverlapCountdown } from "./overlap-countdown";
import { useSecretDialog } from "./use-secret-dialog";

type Question = { title: string; description: string; confirm: string; overlapHours: string };

const leak: Question = {
  title: "Replace a leaked secret",
  description:
    "Sursa stops using the current secret at once, and you get a new one. Replace the old one in the receiver, then send a test. Deliveries that fail in between are retried.",
  confirm: "Secret leaked",
  overlapHours: "0",
};

function consequence(hours: number | null) {
  if (hours === null) return overlapRule;
  return hours === 0
    ? "The current secret stops at once. Deliveries fail until the receiver has the new one."
    : `Both secrets sign each delivery for ${hours} h. The receiver needs the new one by then.`;
}

export function SecretPanel({
  endpoint: { id: endpointId, overlap },
}: {
  endpoint: EndpointDetail;
}) {
  const [typed, setTyped] = useState(String(DEFAULT_OVERLAP_HOURS));
  const [question, setQuestion] = useState<Question | null>(null);
  const { run, busy, failure } = useAction(rotateSecretAction);
  const withSecretDialog = useSecretDialog();
  const hours = parseOverlapHours(typed);

  const rotate = (overlapHours: string, confirmed: boolean) =>
    withSecretDialog(async (showSecret) => {
      let next: Question | null = null;
      await run({ endpointId, overlapHours, confirmed }, (rotation) => {
        if (rotation.kind === "ask") {
          next = {
            title: "Stop a secret that may be in use?",
            description: rotation.warning,
            confirm: "Rotate secret",
            overlapHours,
          };
          return;
        }
        const occasion = parseOverlapHours(overlapHours) === 0 ? "replaced" : "overlapping";
        showSecret({ occasion, endpointId, secret: rotation.secret });
      });
      setQuestion(next);
    });

  return (
    <Panel id="secret" title="Signing secret">
      {overlap && <OverlapCountdown endpointId={endpointId} overlap={overlap} />}
      <Field
        label="Overlap in hours"
        inputMode="numeric"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        hint={consequence(hours)}
        error={
          hours === null && typed !== ""
            ? overlapRule
            : hours === null
              ? failure?.fields?.overlapHours
              : undefined
        }
        className="max-w-24"
      />
      <FormFailure failure={failure} />
      <div className="flex flex-wrap gap-2">
        <ActionButton
          permission="manage-secrets"
          icon={RefreshCw}
          busy={busy && !question}
          onClick={() => rotate(typed, false)}
        >
          Rotate secret
        </ActionButton>
        <ActionButton permission="manage-secrets" variant="quiet" onClick={() => setQuestion(leak)}>
          Secret leaked
        </ActionButton>
      </div>
      {question && (
        <ConfirmDialog
          title={question.title}
          description={question.description}
          confirm={question.confirm}
          busy={busy}
          onConfirm={() => rotate(question.overlapHours, true)}
          onClose={() => setQuestion(null)}
        />
      )}
    </Panel>
  );
}
