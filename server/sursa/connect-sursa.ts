import { setMaxListeners } from "node:events";
import type { Context } from "@/server/context";
import { databaseLedger } from "./budget/ledger-store";
import { createRequestBudget, type RequestBudget } from "./budget/request-budget";
import { createClient, type SmallPages } from "./create-client";
import type { SursaClient } from "./sursa-client";
import type { Connection } from "./transport";

type Shared = { budget: RequestBudget; smallPages: SmallPages };

// Next gives each of its bundles its own copy of this module.
const globals = globalThis as { sursaConnections?: WeakMap<Context["db"], Map<string, Shared>> };

function sharedBy({ db, settings }: Context, budgetKey: string): Shared {
  const byDatabase = (globals.sursaConnections ??= new WeakMap());
  const byKey = byDatabase.get(db) ?? new Map<string, Shared>();
  const shared = byKey.get(budgetKey) ?? {
    budget: createRequestBudget(databaseLedger(db, budgetKey), settings.requestsPerSecond),
    smallPages: new Map(),
  };
  byDatabase.set(db, byKey.set(budgetKey, shared));
  return shared;
}

/** Calls write to the request budget's row, so make none inside a transaction. */
export function connectSursa(
  context: Context,
  options: Pick<Connection, "apiUrl" | "key" | "caller" | "signal" | "mayLeave"> & {
    budgetKey: string;
  },
): SursaClient {
  const { budgetKey, ...target } = options;
  const { budget, smallPages } = sharedBy(context, budgetKey);
  // Each call in flight listens to it, and Node warns of a leak at eleven.
  if (target.signal) setMaxListeners(0, target.signal);
  const onSent = (outcome: string) => context.sursaCalls.note({ budgetKey, outcome });
  const connection = { ...target, budget, onSent, now: context.now, quotesSursa: true };
  return createClient(connection, context.settings.fieldMap, smallPages);
}
