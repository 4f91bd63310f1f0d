import type { Role } from "@/domain/permissions";
import type { Context } from "./context";
import type { Organization } from "./database/generated/sqlite/client";
import type { Connection } from "./sursa/transport";

export type Person = { kind: "person"; userId: number; email: string; address: string };

/** Work that the console does for the person who started a job. */
export type Errand = Pick<Connection, "signal" | "mayLeave"> & { startedBy: string };

/** Who is acting: someone in a browser, or the console, by itself or on an errand. */
export type Actor = Person | { kind: "console"; errand?: Errand };

/** A context narrowed to one organization, for an actor who has been let in. */
export type Scope = Context & { organization: Organization; actor: Actor; role: Role };

/** The scope of work that the console does by itself. As an operator, it sees URLs masked. */
export const consoleScope = (context: Context, organization: Organization): Scope => ({
  ...context,
  organization,
  actor: { kind: "console" },
  role: "operator",
});
