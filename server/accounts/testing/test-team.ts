import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { addUser } from "../add-user";
import { inviteMember } from "../members/invite-member";
import { findSession } from "../session";
import { signInWithPassword } from "../sign-in-with-password";

export const PASSWORD = "correct horse battery";
export const OWNER = "owner@example.com";

export const from = (address = "192.0.2.1", mark) => ({ address, userAgent: "", mark });

/** A console with the organizations `default` and `staging`, their owner, and a clock to move. */
export async function testTeam(settings = {}) {
  const clock = { now: Date.UTC(2027, 0, 1) };
  const context = { ...(await testContext(settings)), now: () => clock.now };
  const { db } = context;
  for (const slug of ["default", "staging"]) await addOrganization(context, "key", slug);
  await addUser(context, { email: OWNER, password: PASSWORD });

  /** What the guard would give this member now. */
  async function scopeOf(email = OWNER, slug = "default") {
    const { organization, role, userId } = await db.membership.findFirstOrThrow({
      where: { user: { email }, organization: { slug } },
      include: { organization: true },
    });
    const actor = { kind: "person", userId, email, address: "192.0.2.1" };
    return { ...context, organization, role, actor };
  }

  return {
    context,
    clock,
    scopeOf,
    add: (email, role, org = "default") =>
      addUser(context, { email, password: PASSWORD, role, org }),
    signIn: (email = OWNER, password = PASSWORD, visitor = from()) =>
      signInWithPassword(context, { email, password }, visitor),
    whoIs: async (token) => (await findSession(context, token))?.user.email ?? null,
    /** Gives the token in the link. */
    async invite(email, role = "viewer", scope) {
      const { value } = await inviteMember(scope ?? (await scopeOf()), { email, role });
      return new URL(value.url).searchParams.get("token");
    },
    async rolesOf(email) {
      const memberships = await db.membership.findMany({
        where: { user: { email } },
        include: { organization: true },
      });
      return Object.fromEntries(
        memberships.map(({ organization, role }) => [organization.slug, role]),
      );
    },
  };
}
