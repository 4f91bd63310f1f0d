import { sealKey } from "@/server/secrets/sealed-key";

export const addOrganization = (context, key, slug = "default") =>
  context.db.organization.create({
    data: {
      slug,
      name: slug,
      kind: "sursa",
      sealedKey: sealKey(key, context.settings.consoleSecret),
      createdAt: context.now(),
    },
  });
