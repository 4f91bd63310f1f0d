import type { Context } from "@/server/context";
import type { OrganizationKind } from "@/server/database/generated/sqlite/client";
import { whyAnotherOrganization } from "./check-same-organization";
import { sealKey, unsealKey } from "./sealed-key";

type FromEnvironment = { slug: string; name: string; kind: OrganizationKind };

async function adopt(context: Context, identity: FromEnvironment, key: string | null) {
  const { db, settings, now } = context;
  const { slug } = identity;
  if (key === null) {
    await db.organization.updateMany({ where: { slug }, data: { sealedKey: null } });
    return;
  }

  const sealedKey = sealKey(key, settings.consoleSecret);
  const known = await db.organization.findUnique({ where: { slug } });
  if (known && unsealKey(known.sealedKey, settings.consoleSecret) === key) return;
  const why =
    known?.kind === "sursa" && (await whyAnotherOrganization(context, { ...known, sealedKey }));
  if (why) {
    throw new Error(
      `SURSA_ADMIN_KEY was refused: ${why}. Put back a key of the first organization, or use another DATA_DIR or DATABASE_URL for this one.`,
    );
  }

  await db.$transaction(async (tx) => {
    const { id: organizationId } = await tx.organization.upsert({
      where: { slug },
      create: { ...identity, sealedKey, createdAt: now() },
      update: { sealedKey },
    });
    for (const { id: userId } of await tx.user.findMany({ where: { isOwner: true } })) {
      await tx.membership.upsert({
        where: { userId_organizationId: { userId, organizationId } },
        create: { userId, organizationId, role: "admin" },
        update: { role: "admin" },
      });
    }
  });
}

/** Brings the two organizations that the environment defines in line with it. */
export async function adoptOrganizations(context: Context) {
  const { sursaAdminKey, sandbox } = context.settings;
  await adopt(context, { slug: "default", name: "Sursa", kind: "sursa" }, sursaAdminKey);
  await adopt(context, { slug: "sandbox", name: "Sandbox", kind: "sandbox" }, sandbox?.key ?? null);
}
