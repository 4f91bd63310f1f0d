import type { Role } from "@/domain/permissions";
import type { Context } from "./context";
import type { Organization } from "./database/generated/sqlite/client";

export type Person = { kind: "person"; userId: number; email: string; address: string };

/** Who is acting: someone in a browser, or the console by itself. */
export type Actor = Person | { kind: "console" };

/** A context narrowed to one organization, for an actor who has been let in. */
export type Scope = Context & { organization: Organization; actor: Actor; role: Role };
