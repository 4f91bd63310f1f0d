import { useState, useTransition } from "react";
import type { Input, Refusal } from "@/receiver/src/checker/finding";

/** The answer to what a form holds. Once any of `inputs` changes, it is no longer shown. */
export function useAnswer<Answer extends { ok: true }>(
  inputs: string[],
  ask: () => Promise<Answer | Refusal>,
) {
  const [last, setLast] = useState<{ inputs: string[]; result: Answer | Refusal } | null>(null);
  const [busy, start] = useTransition();
  const result = last?.inputs.every((text, index) => text === inputs[index]) ? last.result : null;
  return {
    busy,
    submit: () => start(async () => setLast({ inputs, result: await ask() })),
    answer: result?.ok ? result : null,
    errorAt: (input: Input) =>
      result && !result.ok && result.input === input ? result.message : undefined,
  };
}
