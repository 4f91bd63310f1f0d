import { CodeBlock } from "@/components/ui/code-block";
import type { Attempt } from "@/domain/attempt";

export function ResponseBody({ attempt }: { attempt: Attempt }) {
  return (
    <div className="space-y-1">
      <CodeBlock>{attempt.responseBody}</CodeBlock>
      {attempt.responseCut && (
        <p className="text-xs text-muted">Cut off: only the first 16 kB are kept.</p>
      )}
    </div>
  );
}
