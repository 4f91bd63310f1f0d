import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { Refusal } from "../refusal";

const digest = (text: string) => createHash("sha256").update(text).digest();

/** Beside the admin key, two keys that Sursa would know but turn away are derived from it. */
export function requireKey(adminKey: string): MiddlewareHandler {
  return async (c, next) => {
    const given = digest(/^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "");
    const is = (key: string) => timingSafeEqual(given, digest(key));
    if (is(`${adminKey}-wrong-role`)) {
      throw new Refusal(403, "insufficient_role", "This call needs a key with the role admin.");
    }
    if (is(`${adminKey}-wrong-scope`)) {
      throw new Refusal(403, "insufficient_scope", "This call needs the scope webhooks:manage.");
    }
    if (!is(adminKey)) throw new Refusal(401, "unauthorized", "The API key is missing or unknown.");
    await next();
  };
}
