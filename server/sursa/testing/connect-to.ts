import { onTestFinished } from "vitest";
import { memoryLedger } from "../budget/ledger-store";
import { createRequestBudget } from "../budget/request-budget";
import { createClient } from "../create-client";
import { noFieldMap, parseFieldMap } from "../field-map";
import type { Reply } from "../sursa-client";
import type { Dialect } from "./dialect";
import { startNineCallSursa } from "./nine-call-sursa";
import { serve, type Answer, type Handler } from "./serve";

export const testKey = "sursa_test_key_0123456789";

type Options = { key?: string; map?: object; signal?: AbortSignal };

/** A client with no database and a budget that holds nothing up. */
export function connectTo(apiUrl: string, { key = testKey, map, signal }: Options = {}) {
  const budget = createRequestBudget(memoryLedger(), 10_000);
  return createClient(
    { apiUrl, key, signal, budget, caller: "person", now: Date.now, quotesSursa: true },
    map ? parseFieldMap(JSON.stringify(map)) : noFieldMap,
  );
}

/** A server for the length of the test, and a client of it. */
export async function serverThat(answers: Handler | Answer, options?: Options) {
  const server = await serve(typeof answers === "function" ? answers : () => answers);
  onTestFinished(server.close);
  return { ...server, client: connectTo(server.url, options) };
}

export async function nineCallSursa(dialect?: Dialect, map?: object) {
  const sursa = await startNineCallSursa(dialect);
  onTestFinished(sursa.close);
  return { ...sursa, client: connectTo(sursa.url, { key: sursa.key, map }) };
}

export async function valueOf<T>(reply: Reply<T>) {
  const result = await reply;
  if (!result.ok) throw new Error(result.failure.message);
  return result.value;
}

export async function failureOf(reply: Reply<unknown>) {
  const result = await reply;
  if (result.ok) throw new Error("The call succeeded");
  return result.failure;
}
