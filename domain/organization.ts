export const organizationLabels = ["production", "staging", "development"] as const;

/** What an organization is used for, which every page shows beside its name. */
export type OrganizationLabel = (typeof organizationLabels)[number] | "sandbox";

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
