import type { Settings } from "@/server/settings/settings";

export function greeting(settings: Settings, setupUrl: string | null): string {
  const managed = settings.sursaAdminKey ? "the organization of SURSA_ADMIN_KEY" : "organizations";
  const source = settings.sandbox
    ? [
        "SANDBOX: this is demo data from a local stand-in for Sursa.",
        "Set SURSA_ADMIN_KEY to manage your own organization.",
      ]
    : [`It manages ${managed} at ${new URL(settings.sursaApiUrl).host}.`];
  const setup = setupUrl ? ["", "Make the first admin with this one-time link:", setupUrl] : [];
  return ["", `Sursa Console is ready at ${settings.publicUrl}`, ...source, ...setup, ""].join(
    "\n",
  );
}
