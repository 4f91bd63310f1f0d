"use client";

import { useState } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy";
import { Segmented } from "@/components/ui/segmented";
import { snippets } from "@/receiver/src/snippets";

const options = snippets.map((snippet) => ({ value: snippet, label: snippet.label }));

export function VerificationSnippets() {
  const [snippet, setSnippet] = useState(snippets[0]);
  return (
    <details className="text-sm">
      <summary className="w-fit font-medium">Code that verifies a delivery</summary>
      <div className="mt-2 space-y-2">
        <div className="flex justify-between gap-2">
          <Segmented label="Language" options={options} value={snippet} onChange={setSnippet} />
          {snippet && <CopyButton text={snippet.code} what="the code" />}
        </div>
        <CodeBlock>{snippet?.code}</CodeBlock>
      </div>
    </details>
  );
}
