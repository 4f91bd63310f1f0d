"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { checkSignature } from "@/receiver/src/checker/check-signature";
import { CheckReport } from "./check-report";
import { PasteField } from "./paste-field";
import { useAnswer } from "./use-answer";

const shapes = [
  { value: "whole", label: "Whole request" },
  { value: "apart", label: "Headers and body" },
];

const sampleHeaders = "webhook-id: evt_…\nwebhook-timestamp: 1791194400\nwebhook-signature: v1,…";

export function SignatureChecker({
  secret,
  onSecret,
}: {
  secret: string;
  onSecret: (secret: string) => void;
}) {
  const [shape, setShape] = useState("whole");
  const [request, setRequest] = useState("");
  const [headers, setHeaders] = useState("");
  const [body, setBody] = useState("");
  const { submit, busy, answer, errorAt } = useAnswer([shape, request, headers, body, secret], () =>
    checkSignature(shape === "whole" ? { request, secret } : { headers, body, secret }),
  );
  return (
    <Panel
      title="Check a delivery"
      action={
        <Segmented label="What you have" options={shapes} value={shape} onChange={setShape} />
      }
    >
      {shape === "whole" ? (
        <PasteField
          label="Raw request"
          rows={10}
          placeholder={`POST /sursa HTTP/1.1\n${sampleHeaders}\n\n{"id":"evt_…"}`}
          value={request}
          onChange={setRequest}
          error={errorAt("request") ?? errorAt("headers") ?? errorAt("body")}
        />
      ) : (
        <>
          <PasteField
            label="Headers"
            rows={4}
            placeholder={sampleHeaders}
            value={headers}
            onChange={setHeaders}
            error={errorAt("headers")}
          />
          <PasteField
            label="Body"
            rows={4}
            value={body}
            onChange={setBody}
            error={errorAt("body")}
          />
        </>
      )}
      <PasteField
        label="Signing secret"
        rows={1}
        placeholder="whsec_…"
        value={secret}
        onChange={onSecret}
        error={errorAt("secret")}
      />
      <Button variant="primary" busy={busy} onClick={submit}>
        Check signature
      </Button>
      <div role="status" className="space-y-3 empty:m-0">
        {answer && <CheckReport check={answer} />}
      </div>
    </Panel>
  );
}
