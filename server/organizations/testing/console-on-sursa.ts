import { onTestFinished } from "vitest";
import { syncUntilSettled } from "@/server/sync/testing/sync-until-settled";
import { testContext } from "@/server/testing/test-context";
import { adoptOrganizations } from "../adopt-organizations";
import { startSursa } from "./start-sursa";

/** A console with an owner and no organization yet, on a Sursa with two. */
export async function consoleOnSursa() {
  const sursa = await startSursa();
  const context = await testContext({ sursaApiUrl: sursa.url, requestsPerSecond: 5000 });
  onTestFinished(sursa.close);
  const { db } = context;
  const addUser = (email, isOwner = false) =>
    db.user.create({ data: { email, isOwner, createdAt: 0 } });
  const owner = await addUser("owner@example.com", true);
  const find = (slug) => db.organization.findUnique({ where: { slug } });

  return {
    context,
    owner,
    addUser,
    find,
    first: await sursa.addOrganization(["first-key", "first-new-key"]),
    second: await sursa.addOrganization(["second-key", "second-new-key"]),
    /** What a start with these settings does. */
    start(settings) {
      Object.assign(context.settings, settings);
      return adoptOrganizations(context);
    },
    sync: async (slug) => syncUntilSettled(context, await find(slug)),
    scopeIn: async (slug, { id: userId, email } = owner, role = "admin") => ({
      ...context,
      organization: await find(slug),
      actor: { kind: "person", userId, email, address: "192.0.2.1" },
      role,
    }),
  };
}
