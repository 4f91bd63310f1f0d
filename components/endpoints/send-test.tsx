"use client";

import { Send } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { ResponseBody } from "@/components/deliveries/response-body";
import { useAction } from "@/components/live/use-action";
import { useLive } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { Toast, useShow } from "@/components/ui/stage";
import type { EndpointDetail } from "@/domain/endpoint";
import type { Outcome } from "@/domain/outcome";
import { testOutcome } from "@/domain/test-outcome";
import { sendTestAction } from "@/web/actions/endpoints";
import { endpointSource } from "./endpoint-sources";

type Props = {
  endpointId: string;
  testId: number;
  as: ComponentType<Outcome & { children?: ReactNode }>;
};

/** Follows a test until the receiver has answered. */
export function TestResult({ endpointId, testId, as: Frame }: Props) {
  const testOf = (endpoint?: EndpointDetail) =>
    endpoint?.lastTest && endpoint.lastTest.id >= testId ? endpoint.lastTest : null;
  const { data } = useLive(endpointSource(useOrganization().slug, endpointId), {
    pace: (endpoint) => (testOutcome(testOf(endpoint)).tone === "working" ? "eager" : "live"),
  });
  const test = testOf(data);
  return (
    <Frame {...testOutcome(test)}>
      {test?.kind === "answered" && test.attempt.responseBody && (
        <ResponseBody attempt={test.attempt} />
      )}
    </Frame>
  );
}

/** Sends a test. Its result goes on the stage, unless `onSent` has another place for it. */
export function useSendTest(endpointId: string, onSent?: (testId: number) => void) {
  const { run, busy } = useAction(sendTestAction, "Test not sent");
  const show = useShow();
  const onStage = (testId: number) =>
    show(`test ${endpointId}`, <TestResult endpointId={endpointId} testId={testId} as={Toast} />);
  return { busy, send: () => run({ endpointId }, ({ testId }) => (onSent ?? onStage)(testId)) };
}

export function SendTestButton({
  endpointId,
  onSent,
}: {
  endpointId: string;
  onSent?: (testId: number) => void;
}) {
  const { send, busy } = useSendTest(endpointId, onSent);
  return (
    <ActionButton permission="test" icon={Send} busy={busy} onClick={send}>
      Send test
    </ActionButton>
  );
}
