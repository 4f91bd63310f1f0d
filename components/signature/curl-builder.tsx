"use client";

import { useState } from "react";
import { eventSource } from "@/components/events/event-sources";
import { load, LoadError } from "@/components/live/source";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { buildCurl } from "@/receiver/src/checker/build-curl";
import { refuse } from "@/receiver/src/checker/finding";
import { PasteField } from "./paste-field";
import { useAnswer } from "./use-answer";

const payloads = [
  { value: "full", label: "Full" },
  { value: "thin", label: "Thin" },
] as const;

type Props = { eventId: string; secret: string; onSecret: (secret: string) => void };

export function CurlBuilder({ eventId, secret, onSecret }: Props) {
  const { slug } = useOrganization();
  const [event, setEvent] = useState(eventId);
  const [url, setUrl] = useState("http://localhost:4000");
  const [payload, setPayload] = useState<"full" | "thin">("full");

  async function build() {
    const given = event.trim();
    if (given.startsWith("{")) return buildCurl({ event, secret, url, payload });
    // An id goes to the server to be looked up, so a secret in the wrong field must stop here.
    if (given === "" || given.includes("whsec_"))
      return refuse("body", "Give an event’s id, or paste its JSON.");
    try {
      const { json } = await load(eventSource(slug, given));
      return buildCurl({ event: json, secret, url, payload });
    } catch (error) {
      if (error instanceof LoadError) return refuse("body", error.message);
      throw error;
    }
  }
  const { submit, busy, answer, errorAt } = useAnswer([event, url, payload, secret], build);

  return (
    <Panel
      title="Send an event to a local receiver"
      action={
        <Segmented label="Payload" options={payloads} value={payload} onChange={setPayload} />
      }
    >
      <PasteField
        label="Event id or JSON"
        rows={2}
        placeholder="evt_…"
        value={event}
        onChange={setEvent}
        error={errorAt("body")}
      />
      <Field
        label="Receiver’s address"
        inputMode="url"
        spellCheck={false}
        value={url}
        onChange={({ target }) => setUrl(target.value)}
        error={errorAt("url")}
      />
      <PasteField
        label="Secret to sign with"
        rows={1}
        placeholder="whsec_…"
        value={secret}
        onChange={onSecret}
        error={errorAt("secret")}
      />
      <Button busy={busy} onClick={submit}>
        Make a curl command
      </Button>
      <div role="status" className="space-y-3 empty:m-0">
        {answer && (
          <>
            <Notice tone="neutral" action={<CopyButton text={answer.command} what="the command" />}>
              {answer.label}
            </Notice>
            <CodeBlock>{answer.command}</CodeBlock>
          </>
        )}
      </div>
    </Panel>
  );
}
