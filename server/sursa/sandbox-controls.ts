import { z } from "zod";
import { isSuccess } from "@/domain/attempt";
import { fail, succeed, type Result } from "@/domain/result";
import { SECOND } from "@/domain/time";
import { exchange } from "./exchange";

/** A fast-forward waits for slow receivers. It goes on without us, and holds up no other button. */
const PATIENCE = 3 * SECOND;

const receiverList = z.object({
  receivers: z.array(z.object({ endpoint_id: z.string(), mode: z.string() })),
  spare_url: z.string(),
});
const refusal = z.object({ error: z.object({ message: z.string() }) });

export type SandboxControls = ReturnType<typeof sandboxControls>;

/** The calls that only the sandbox has. They are no part of Sursa's API, or of its budget. */
export function sandboxControls({ url, key }: { url: string; key: string }) {
  async function call(path: string, body?: object): Promise<Result<unknown>> {
    const answer = await exchange(
      `${url}/sandbox/${path}`,
      {
        method: body ? "POST" : "GET",
        headers: new Headers({ authorization: `Bearer ${key}` }),
        body: JSON.stringify(body),
      },
      { timeoutMs: PATIENCE, signal: new AbortController().signal },
    );
    if (answer.kind === "unanswered" || answer.body !== "whole") {
      return answer.kind === "unanswered" && answer.why === "timeout"
        ? fail({ kind: "unknown", message: "The sandbox is still at it." })
        : fail({ kind: "refused", message: "The sandbox is not answering." });
    }
    const reply: unknown = JSON.parse(answer.text);
    if (isSuccess(answer.status)) return succeed(reply);
    return fail({ kind: "refused", message: refusal.parse(reply).error.message });
  }

  return {
    async listReceivers() {
      const reply = await call("receivers");
      if (!reply.ok) return reply;
      const { receivers, spare_url: spareUrl } = receiverList.parse(reply.value);
      const faults = receivers.map(
        ({ endpoint_id, mode }) => [endpoint_id, mode === "ok" ? null : mode] as const,
      );
      return succeed({ faultOf: new Map(faults), spareUrl });
    },
    setFault: (endpointId: string, fault: string | null) =>
      call(`receivers/${encodeURIComponent(endpointId)}`, { mode: fault ?? "ok" }),
    publish: (event: { type: string; object: { type: string; id: string }; data: object }) =>
      call("events", event),
    fastForward: (ms: number) => call("fast-forward", { seconds: ms / SECOND }),
  };
}
