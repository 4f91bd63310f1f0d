import { z } from "zod";
import { invalidField, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { variables } from "@/server/settings/variables";
import { connectSursa } from "@/server/sursa/connect-sursa";
import type { SursaFailure } from "@/server/sursa/sursa-client";
import { readKeyView, type KeyView } from "./check-same-organization";

/** Cleaned of what a paste brings along, exactly as SURSA_ADMIN_KEY is. */
export const adminKey = z
  .string()
  .max(1000, "That is too long for an admin key.")
  .transform((text, { addIssue }) => {
    const { data: key, success } = variables.shape.SURSA_ADMIN_KEY.safeParse(text);
    if (!success) addIssue("An admin key is one word of plain ASCII characters.");
    else if (key === null) addIssue("Enter the admin key.");
    else if (key.startsWith("whsec_")) addIssue("That is a signing secret, not an admin key.");
    return key ?? z.NEVER;
  });

export const refuseKey = (message: string) => invalidField("key", message);

export const alreadyHere = (twin: Organization) =>
  refuseKey(`This key’s Sursa organization is in the console already, as “${twin.name}”.`);

const notChecked = ({ kind, message }: SursaFailure) =>
  refuseKey(
    kind === "bad-key" || kind === "forbidden"
      ? message
      : `The key could not be checked, so it was not saved. ${message}`,
  );

/** Tries a key that is not stored yet. It only reads. */
export async function checkKey(context: Context, key: string): Promise<Result<KeyView>> {
  const apiUrl = context.settings.sursaApiUrl;
  const view = await readKeyView(
    connectSursa(context, { apiUrl, key, budgetKey: "key checks", caller: "person" }),
  );
  if (!view.ok) return notChecked(view.failure);
  const { list } = view.value;
  return list.ok || list.failure.kind === "missing-route" ? view : notChecked(list.failure);
}
