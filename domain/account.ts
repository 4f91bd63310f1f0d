import type { Role } from "./permissions";

export const MIN_PASSWORD = 8;
export const INVITATION_DAYS = 7;
export const SIGN_IN_DAYS = { idle: 7, atMost: 30 };

export type SignInMethod = "password" | "oidc";

export const methodNames: Record<SignInMethod, string> = {
  password: "Password",
  oidc: "Single sign-on",
};

export const roleSummaries: Record<Role, string> = {
  viewer: "Reads endpoints, deliveries and events.",
  operator: "Also tests, resumes, redelivers and recovers.",
  admin: "Also manages endpoints, secrets, members and settings.",
};

export const withArticle = (role: Role) => `${role === "viewer" ? "a" : "an"} ${role}`;

export const LAST_ADMIN = "An organization needs an admin. Make someone else an admin first.";

export type Member = {
  email: string;
  role: Role;
  isOwner: boolean;
  isYou: boolean;
  lastSignInAt: number | null;
};

export type Invitation = { email: string; role: Role; invitedBy: string; expiresAt: number };

/** Only admins are told of invitations. */
export type Team = { members: Member[]; invitations: Invitation[] };

export type NewInvitation = {
  email: string;
  url: string;
  mail: { kind: "sent" | "not-set-up" } | { kind: "failed"; message: string };
};

type SignIn = {
  id: string;
  isCurrent: boolean;
  method: SignInMethod;
  browser: string;
  address: string;
  createdAt: number;
  lastSeenAt: number;
};

export type Account = {
  email: string;
  password: "set" | "none" | "turned-off";
  signIns: SignIn[];
};

/** Why single sign-on let someone down. The sign-in page's address carries the key, never the text. */
export const providerRefusals = {
  unverified:
    "Your provider does not confirm your e-mail address. Verify it there, then try again.",
  uninvited: "Your e-mail address has no account or invitation here. Ask an admin to invite you.",
  "other-identity":
    "Your e-mail address belongs to an account here that is tied to another identity at your provider. Ask an admin.",
  unreachable: "The sign-in provider could not be reached. The console’s log has the cause.",
};

export type ProviderRefusal = keyof typeof providerRefusals;
