import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { connectSursa } from "@/server/sursa/connect-sursa";
import type { Caller } from "@/server/sursa/sursa-client";
import { unsealKey } from "./sealed-key";

/** The organization's client. Its address comes from the environment alone, never from a row. */
export function sursaFor(
  context: Context,
  organization: Organization,
  caller: Caller,
  signal?: AbortSignal,
  mayLeave?: () => Promise<boolean>,
) {
  const { settings } = context;
  const apiUrl = organization.kind === "sandbox" ? settings.sandbox?.url : settings.sursaApiUrl;
  const key = unsealKey(organization.sealedKey, settings.consoleSecret);
  if (!apiUrl || !key) throw new Error(`The organization ${organization.slug} has no usable key.`);
  return connectSursa(context, {
    apiUrl,
    key,
    budgetKey: String(organization.id),
    caller,
    signal,
    mayLeave,
  });
}
