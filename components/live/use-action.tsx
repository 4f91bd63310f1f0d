import { useQueryClient } from "@tanstack/react-query";
import { unstable_isUnrecognizedActionError } from "next/navigation";
import { useRef, useState } from "react";
import { useOrganization } from "@/components/shell/organization";
import { Toast, useShow } from "@/components/ui/stage";
import { fail, type Failure, type Result } from "@/domain/result";
import { upgraded } from "./source";

const notReached = (error: unknown) =>
  fail<Failure>(
    unstable_isUnrecognizedActionError(error)
      ? upgraded
      : {
          kind: "unknown",
          message: "The console did not answer, so this may or may not have been done.",
        },
  );

/**
 * Runs a server action, one call at a time, and refreshes what is on screen. A failure is kept for
 * a form to show or, given `failureTitle`, reported on the stage.
 */
export function useAction<Input, Value>(
  action: (org: string, input: Input) => Promise<Result<Value>>,
  failureTitle?: string,
) {
  const { slug } = useOrganization();
  const client = useQueryClient();
  const show = useShow();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run(input: Input, onDone?: (value: Value) => void) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    const result = await action(slug, input).catch(notReached);
    running.current = false;
    setBusy(false);
    setFailure(result.ok ? null : result.failure);
    void client.invalidateQueries();

    if (result.ok) onDone?.(result.value);
    else if (failureTitle) {
      const { kind, message } = result.failure;
      const heading =
        kind === "unknown"
          ? ({ tone: "warning", title: "Outcome unknown" } as const)
          : ({ tone: "bad", title: failureTitle } as const);
      show(failureTitle, <Toast {...heading} text={message} />);
    }
  }

  return { run, busy, failure };
}
