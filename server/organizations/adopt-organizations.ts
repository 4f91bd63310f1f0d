import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { sealKey, unsealKey } from "@/server/secrets/sealed-key";
import { admitOwners } from "./admit-owners";
import { checkKey } from "./check-key";
import { findTwin, whyAnotherView } from "./check-same-organization";

type FromEnvironment = Pick<Organization, "slug" | "name" | "kind">;

/** Throws when the key is known to be another organization's. If Sursa is down, sync checks it. */
async function checkEnvironmentKey(context: Context, known: Organization | null, key: string) {
  const { db, settings } = context;
  if ((await db.organization.count({ where: { kind: "sursa" } })) === 0) return;
  const checked = await checkKey(context, key);
  const view = checked.ok ? checked.value : null;

  const why = known && view && (await whyAnotherView(db, known, view));
  if (why) {
    throw new Error(
      `SURSA_ADMIN_KEY was refused: ${why}. Put back a key of the first organization. To manage both, add the other one in Settings.`,
    );
  }
  const twin = await findTwin(db, settings.consoleSecret, { key, view, exceptId: known?.id });
  if (twin && twin.slug !== "default") {
    throw new Error(
      `SURSA_ADMIN_KEY was refused: its organization is in the console already, as “${twin.name}”. Unset it, and replace that organization’s key in Settings if need be.`,
    );
  }
}

async function adopt(context: Context, identity: FromEnvironment, key: string | null) {
  const { db, settings, now } = context;
  const { slug, kind } = identity;
  const known = await db.organization.findUnique({ where: { slug } });
  if (key === null) {
    if (known?.sealedKey)
      await db.organization.update({ where: { slug }, data: { sealedKey: null } });
    return;
  }
  if (known && unsealKey(known.sealedKey, settings.consoleSecret) === key) return;
  if (kind === "sursa") await checkEnvironmentKey(context, known, key);
  else if (!(await isSandboxWanted(context))) return;

  const sealedKey = sealKey(key, settings.consoleSecret);
  await db.$transaction(async (tx) => {
    const { id } = await tx.organization.upsert({
      where: { slug },
      create: { ...identity, sealedKey, createdAt: now() },
      update: { sealedKey },
    });
    // A new key must not bring back an owner who was removed or demoted here.
    if (!known) await admitOwners(tx, id);
  });
}

/** The console runs the sandbox while it has no SURSA_ADMIN_KEY, unless its owner removed it. */
export const isSandboxWanted = async ({ db, settings }: Context) =>
  settings.sursaAdminKey === null && (await db.sandboxRemoval.count()) === 0;

export const adoptSandbox = (context: Context) =>
  adopt(
    context,
    { slug: "sandbox", name: "Sandbox", kind: "sandbox" },
    context.settings.sandbox?.key ?? null,
  );

/** Brings the two organizations that the environment defines in line with it. */
export async function adoptOrganizations(context: Context) {
  const identity = { slug: "default", name: "Sursa", kind: "sursa" } as const;
  await adopt(context, identity, context.settings.sursaAdminKey);
  await adoptSandbox(context);
}
