"use client";

import { useEffect, useState } from "react";
import { SendTestButton, TestResult } from "@/components/endpoints/send-test";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import { OutcomeText, useDismiss } from "@/components/ui/stage";
import { toStandardSecret } from "@/receiver/src/secret";
import { VerificationSnippets } from "./verification-snippets";

const nextSteps = {
  created: "Give it to the receiver, for instance as SURSA_WEBHOOK_SECRET.",
  overlapping:
    "Add it to the receiver beside the old one, which works until the overlap ends. Until then a test passes with either, so it proves nothing about the new one.",
  replaced:
    "Sursa signs with it alone from now on. Replace the old secret in the receiver: while that one is there, whoever holds it can forge deliveries. Then send a test.",
};

export type NewSecret = {
  occasion: keyof typeof nextSteps;
  endpointId: string | null;
  secret: string;
  onSaved?: () => void;
};

function SecretValue({ label, secret, what }: { label: string; secret: string; what: string }) {
  return (
    <figure className="space-y-1">
      <figcaption className="text-sm font-medium">{label}</figcaption>
      <div className="flex items-center gap-2">
        <code className="min-w-0 flex-1 rounded-md border bg-sunken px-2.5 py-1.5 text-xs break-all select-all">
          {secret}
        </code>
        <CopyButton text={secret} what={what} />
      </div>
    </figure>
  );
}

export function SecretDialog({ occasion, endpointId, secret, onSaved }: NewSecret) {
  const dismiss = useDismiss();
  const [testId, setTestId] = useState<number | null>(null);
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, []);

  function saved() {
    dismiss();
    onSaved?.();
  }

  return (
    <Dialog
      title="Save the new secret"
      description={`It is shown this once, and stored nowhere. ${nextSteps[occasion]}`}
    >
      <SecretValue label="Signing secret" secret={secret} what="the secret" />
      <SecretValue
        label="The same, for stock Standard Webhooks libraries"
        secret={toStandardSecret(secret)}
        what="the form for libraries"
      />
      <VerificationSnippets />
      {endpointId !== null && testId !== null && (
        <div role="status">
          <TestResult endpointId={endpointId} testId={testId} as={OutcomeText} />
        </div>
      )}
      <DialogButtons>
        {endpointId !== null && occasion !== "overlapping" && (
          <SendTestButton endpointId={endpointId} onSent={setTestId} />
        )}
        <Button variant="primary" onClick={({ detail }) => detail <= 1 && saved()}>
          I have saved it
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
