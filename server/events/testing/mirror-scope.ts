import { recordSighting } from "@/server/mirror/record-sighting";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";

/** An admin's scope on an empty organization, and the way to show its mirror things. */
export async function mirrorScope(context?, slug = "default") {
  context ??= await testContext();
  const organization = await addOrganization(context, "key", slug);
  const scope = { ...context, organization, role: "admin", actor: { kind: "console" } };
  const see = (sighting) => recordSighting(context, organization.id, { at: 1, ...sighting });
  return { context, scope, see, seeEvents: (events) => see({ kind: "events", events }) };
}
