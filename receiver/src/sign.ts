import { createHmac } from "node:crypto";
import { readSecrets, type Secrets } from "./secret.ts";
import {
  signatureEncoding,
  signedPrefix,
  writeSignatureHeaders,
  type Format,
} from "./signature-formats.ts";

export type RawBody = string | Uint8Array;

export function sign(format: Format, key: Uint8Array, prefix: string, body: RawBody): string {
  return createHmac("sha256", key).update(prefix).update(body).digest(signatureEncoding[format]);
}

/** Both of Sursa's signature headers, with one signature per secret. `timestamp` is Unix seconds. */
export function signatureHeaders(delivery: {
  secrets: Secrets;
  id: string;
  timestamp: number;
  body: RawBody;
}) {
  const { id, timestamp, body } = delivery;
  const keys = readSecrets(delivery.secrets);
  const signAll = (format: Format) =>
    keys.map((key) => sign(format, key[format], signedPrefix(format, id, timestamp), body));
  return writeSignatureHeaders(id, timestamp, {
    standard: signAll("standard"),
    legacy: signAll("legacy"),
  });
}
