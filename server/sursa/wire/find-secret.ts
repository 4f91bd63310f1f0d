import type { FieldMap } from "../field-map";
import { parseExact } from "./exact-json";
import { sursaName, valueAt } from "./renames";
import { asOpaque } from "./values";

// The closing quote shows that the secret was not cut short.
const quotedSecret = /(?:"([^"]{0,80})"\s*:\s*)?("whsec_[\w+/=\\-]{16,}")/g;

/** A reply is the only copy of its secret, so this also looks in JSON that is cut or nested. */
export function findSecret(text: string, map: FieldMap): string | undefined {
  const json = parseExact(text);
  const named = valueAt(json, sursaName(map.endpoint, "secret")) ?? valueAt(json, "secret");
  if (typeof named === "string" && named) return asOpaque(named);

  const found = [...text.matchAll(quotedSecret)].map(([, field = "", quoted = ""]) => ({
    field,
    secret: asOpaque(parseExact(quoted)),
  }));
  const current = found.filter(({ field }) => !/prev|old/i.test(field));
  const isUnambiguous = new Set(current.map(({ secret }) => secret)).size === 1;
  return (isUnambiguous ? current[0] : found.find(({ field }) => field === "secret"))?.secret;
}
