export const roles = ["viewer", "operator", "admin"] as const;
export type Role = (typeof roles)[number];

/** The one table of who may do what. Each role may do all that the ones before it may. */
const permissions = {
  read: { least: "viewer", to: "read this" },
  test: { least: "operator", to: "send tests" },
  resume: { least: "operator", to: "resume endpoints" },
  redeliver: { least: "operator", to: "redeliver events" },
  recover: { least: "operator", to: "recover endpoints or replay deliveries" },
  triage: { least: "operator", to: "acknowledge, snooze or dismiss trouble" },
  "control-sandbox": { least: "operator", to: "control the sandbox" },
  "manage-endpoints": { least: "admin", to: "add, edit or delete endpoints" },
  "manage-secrets": { least: "admin", to: "rotate or revoke secrets" },
  "manage-members": { least: "admin", to: "manage members" },
  "manage-settings": { least: "admin", to: "change settings" },
} as const satisfies Record<string, { least: Role; to: string }>;

export type Permission = keyof typeof permissions;

export const may = (role: Role, permission: Permission) =>
  roles.indexOf(role) >= roles.indexOf(permissions[permission].least);

/** Why the role may not, or null when it may. */
export function whyNot(role: Role, permission: Permission) {
  if (may(role, permission)) return null;
  const { least, to } = permissions[permission];
  return `Only an ${least === "admin" ? "admin" : "operator or admin"} may ${to}. Your role is ${role}.`;
}
