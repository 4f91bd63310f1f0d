import type { Role } from "./permissions";

export const organizationLabels = ["production", "staging", "development"] as const;

/** What an organization is used for, which every page shows beside its name. */
export type OrganizationLabel = (typeof organizationLabels)[number] | "sandbox";

export const labelWords: Record<OrganizationLabel, string> = {
  production: "Production",
  staging: "Staging",
  development: "Development",
  sandbox: "Sandbox",
};

export type OrganizationName = { slug: string; name: string; label: OrganizationLabel };

/** Where an organization's admin key comes from, or why it has none. */
export type KeyState = "environment" | "stored" | "sandbox" | MissingKey;

export const missingKeys = {
  unset: "SURSA_ADMIN_KEY is not set. Set it and restart the console.",
  unreadable:
    "The stored admin key was encrypted with another CONSOLE_SECRET. An admin must enter it again, in Settings.",
};

export type MissingKey = keyof typeof missingKeys;

export const isMissing = (state: KeyState): state is MissingKey => state in missingKeys;

export type OrganizationSettings = OrganizationName & {
  key: KeyState;
  /** Null until an event names it. */
  sursaOrgId: string | null;
  apiHost: string | null;
  /** Those of which the reader is a member. */
  organizations: (OrganizationName & { role: Role })[];
  /** For the console's owner alone. The sandbox is off while SURSA_ADMIN_KEY is set. */
  owner: { sandbox: "running" | "starting" | "removed" | "off" } | null;
};

export const ONLY_THE_OWNER =
  "Only the console’s owner, who is its first user, may add or remove organizations.";

export const SANDBOX_KEEPS_ITS_NAME = "The sandbox keeps its name and its label.";

/** Why the key cannot be replaced in a browser, or null when it can. */
export function whyKeyStays(key: KeyState) {
  if (key === "stored" || key === "unreadable") return null;
  return key === "sandbox"
    ? "The console makes the sandbox’s key by itself."
    : "This key comes from SURSA_ADMIN_KEY. Change it there, and restart the console.";
}

/** Why the owner, who is in `others` organizations besides, cannot remove this one; or null. */
export function whyOrganizationStays(key: KeyState, others: number) {
  if (key === "environment") {
    return "SURSA_ADMIN_KEY would bring this organization back. Unset it, and restart the console first.";
  }
  return others > 0 ? null : "This is your only organization. Add another one first.";
}
