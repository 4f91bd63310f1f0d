import { missingKeys } from "@/domain/organization";
import { fail } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { unsealKey } from "@/server/secrets/sealed-key";
import { connectSursa } from "@/server/sursa/connect-sursa";
import { failure } from "@/server/sursa/failures";
import type { Caller, SursaClient } from "@/server/sursa/sursa-client";

function refusingClient({ now }: Context, message: string): SursaClient {
  const refuse = async () => ({ ...fail(failure("bad-key", message)), at: now() });
  return {
    listEndpoints: refuse,
    getEndpoint: refuse,
    createEndpoint: refuse,
    editEndpoint: refuse,
    deleteEndpoint: refuse,
    sendTest: refuse,
    resume: refuse,
    rotateSecret: refuse,
    revokePreviousSecret: refuse,
    listDeliveries: refuse,
    redeliver: refuse,
    listEvents: refuse,
    getEvent: refuse,
  };
}

/**
 * The organization's client. Its address comes from the environment alone, never from a row.
 * Without a usable key every call fails, unsent, with the reason.
 */
export function sursaFor(
  context: Context,
  organization: Organization,
  caller: Caller,
  signal?: AbortSignal,
  mayLeave?: () => Promise<boolean>,
) {
  const { settings } = context;
  const apiUrl = organization.kind === "sandbox" ? settings.sandbox?.url : settings.sursaApiUrl;
  if (!apiUrl) return refusingClient(context, "The sandbox is not running.");
  if (organization.sealedKey === null) return refusingClient(context, missingKeys.unset);
  const key = unsealKey(organization.sealedKey, settings.consoleSecret);
  if (key === null) return refusingClient(context, missingKeys.unreadable);
  const budgetKey = String(organization.id);
  return connectSursa(context, { apiUrl, key, budgetKey, caller, signal, mayLeave });
}
