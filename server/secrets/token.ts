import { createHash, randomBytes } from "node:crypto";

export const newToken = () => randomBytes(32).toString("base64url");

/** Links are stored by this, so that a copy of the database opens none of them. */
export const hashToken = (token: string) => createHash("sha256").update(token).digest("base64url");
