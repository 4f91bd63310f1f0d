import type { Person } from "@/server/scope";
import type { Visitor } from "./visitor";

/** Someone acting on their own account, and the sign-in that they are using. */
export type SignedIn = { actor: Person; sessionId: string; visitor: Visitor };
