import { Refusal } from "../refusal";
import type { World } from "../world";

type Call = { key: string | undefined; request: string };

export function recallReply({ store }: World, { key, request }: Call) {
  const earlier = store.get<{ request: string; reply: string }>(
    "SELECT request, reply FROM idempotency WHERE key = ?",
    key ?? null,
  );
  if (earlier && earlier.request !== request) {
    throw new Refusal(409, "idempotency_conflict", "This Idempotency-Key came with another body.");
  }
  return earlier?.reply;
}

export function rememberReply({ store }: World, { key, request }: Call, reply: string) {
  if (key) store.run("INSERT INTO idempotency VALUES (?, ?, ?)", key, request, reply);
  return reply;
}
