import type { ProviderRefusal } from "@/domain/account";
import { fail, succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import type { User } from "@/server/database/generated/sqlite/client";
import { auditAccount } from "./audit-account";
import { emailAddress } from "./credentials";
import { findInvitations } from "./members/find-invitations";
import { redeemInvitation } from "./members/redeem-invitation";
import { startSession } from "./session";
import type { Visitor } from "./visitor";

/** What the provider says of someone, after its tokens have been checked. */
type Claims = { issuer: string; subject: string; email: unknown; emailVerified: unknown };
type Identity = { oidcIssuer: string; oidcSubject: string };

const auditDetails: Partial<Record<ProviderRefusal, string>> = {
  unverified: "The provider does not confirm the address.",
  uninvited: "There is no account or invitation for the address.",
  "other-identity": "The account is tied to another subject at the provider.",
};

/** Ties an identity that is new here to the account, or the invitation, of its verified address. */
async function tieIdentity(
  context: Context,
  identity: Identity,
  email: string,
  { address }: Visitor,
): Promise<Result<User, ProviderRefusal>> {
  const { db, now } = context;
  const isInvited = (await findInvitations(context, { email })).length > 0;
  const tied = await db.$transaction(async (tx) => {
    const user = await tx.user.findUnique({ where: { email } });
    if (!user && !isInvited) return fail("uninvited");
    // A provider may hand a leaver's address to someone new.
    if (user?.oidcIssuer === identity.oidcIssuer) return fail("other-identity");

    // Whoever opened an invitation link chose this password, and may not own the address.
    const dropsPassword = user !== null && !user.emailVerified;
    const saved = await tx.user.upsert({
      where: { email },
      create: { email, emailVerified: true, ...identity, createdAt: now() },
      update: { emailVerified: true, ...identity, ...(dropsPassword && { passwordHash: null }) },
    });
    if (dropsPassword) await tx.session.deleteMany({ where: { userId: saved.id } });
    return succeed({ user: saved, dropsPassword });
  });
  if (!tied.ok) return tied;

  const { user, dropsPassword } = tied.value;
  const detail = `Subject ${identity.oidcSubject} at ${identity.oidcIssuer}.${dropsPassword ? " Its password and earlier sign-ins were removed." : ""}`;
  await auditAccount(context, { email, address }, { action: "account.tie-identity", detail });
  return succeed(user);
}

/** The token of the new session. Invitations to the verified address are accepted on the way. */
export async function signInWithProvider(
  context: Context,
  claims: Claims,
  visitor: Visitor,
): Promise<Result<string, ProviderRefusal>> {
  const identity = { oidcIssuer: claims.issuer, oidcSubject: claims.subject };
  const email = emailAddress.safeParse(claims.email).data;
  // Some providers send this claim as text.
  const verified = claims.emailVerified === true || claims.emailVerified === "true" ? email : null;

  async function findUser(): Promise<Result<User, ProviderRefusal>> {
    const known = await context.db.user.findUnique({ where: { oidcIssuer_oidcSubject: identity } });
    if (known) return succeed(known);
    return verified ? tieIdentity(context, identity, verified, visitor) : fail("unverified");
  }

  const user = await findUser();
  if (!user.ok) {
    const who = { email: email ?? "Unknown account", address: visitor.address };
    const detail = `Single sign-on. ${auditDetails[user.failure]}`;
    await auditAccount(context, who, { action: "account.sign-in", detail }, "refused");
    return user;
  }

  for (const invitation of verified ? await findInvitations(context, { email: verified }) : []) {
    await redeemInvitation(context, invitation, visitor, async () => user.value);
  }
  const token = await startSession(context, user.value, "oidc", visitor);
  return token === null ? signInWithProvider(context, claims, visitor) : succeed(token);
}
