type Snippet = {
  language: "node" | "python" | "shell";
  label: string;
  fileName: string;
  code: string;
};

const node = String.raw`import { createHmac, timingSafeEqual } from "node:crypto";

// During a rotation, list both secrets with a space between them.
const secrets = process.env.SURSA_WEBHOOK_SECRET?.match(/(?<=whsec_)[\w+/-]+/g);
if (!secrets) throw new Error("Set SURSA_WEBHOOK_SECRET to the secret that starts with whsec_.");

// headers: request.headers of node:http. body: the raw bytes, before any JSON parsing.
export function verify(headers, body) {
  const timestamp = headers["webhook-timestamp"];
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= 300)) return false;
  const signatures = (headers["webhook-signature"] ?? "").split(" ").map((s) => Buffer.from(s));
  return secrets.some((secret) => {
    const hmac = createHmac("sha256", Buffer.from(secret, "base64url"));
    hmac.update(headers["webhook-id"] + "." + timestamp + ".").update(body);
    const expected = Buffer.from("v1," + hmac.digest("base64"));
    return signatures.some((s) => s.length === expected.length && timingSafeEqual(s, expected));
  });
}
`;

const python = String.raw`import base64, hmac, os, re, time

# During a rotation, list both secrets with a space between them.
SECRETS = re.findall(r"whsec_([\w+/-]+)", os.environ.get("SURSA_WEBHOOK_SECRET", ""))
if not SECRETS:
    raise RuntimeError("Set SURSA_WEBHOOK_SECRET to the secret that starts with whsec_.")


def verify(headers, body: bytes) -> bool:
    """body is the raw bytes, before any JSON parsing."""
    headers = {name.lower(): value for name, value in headers.items()}
    timestamp = headers.get("webhook-timestamp", "")
    if not re.fullmatch("[0-9]{1,15}", timestamp) or abs(time.time() - int(timestamp)) > 300:
        return False
    signed = f"{headers.get('webhook-id')}.{timestamp}.".encode() + body
    signatures = headers.get("webhook-signature", "").encode().split()
    for secret in SECRETS:
        key = base64.urlsafe_b64decode(secret + "=" * (-len(secret) % 4))
        expected = b"v1," + base64.b64encode(hmac.digest(key, signed, "sha256"))
        if any(hmac.compare_digest(expected, signature) for signature in signatures):
            return True
    return False
`;

const shell = String.raw`#!/bin/sh
# Usage: sh verify.sh WEBHOOK_ID WEBHOOK_TIMESTAMP "WEBHOOK_SIGNATURE" BODY_FILE
# For a check by hand: other users of this machine can see openssl's arguments, key included.
fail() { echo "$1" >&2; exit 1; }

secrets=$(printf '%s' "$SURSA_WEBHOOK_SECRET" | grep -oE 'whsec_[A-Za-z0-9_+/-]+') ||
  fail "Set SURSA_WEBHOOK_SECRET to the secret that starts with whsec_."
case $2 in '' | 0* | *[!0-9]*) fail "The timestamp is not Unix seconds." ;; esac
[ -r "$4" ] || fail "The body file cannot be read."

for secret in $secrets; do
  text=$(printf '%s' "$secret" | cut -c 7- | tr '_-' '/+')
  until [ $(($(printf '%s' "$text" | wc -c) % 4)) -eq 0 ]; do text="$text="; done
  key=$(printf '%s' "$text" | openssl base64 -d -A | od -An -v -tx1 | tr -d ' \n')
  [ -n "$key" ] || fail "The secret is not base64url after whsec_."
  expected=$(printf '%s.%s.' "$1" "$2" | cat - "$4" |
    openssl dgst -sha256 -mac HMAC -macopt "hexkey:$key" -binary | openssl base64 -A)
  [ -n "$expected" ] || fail "openssl made no signature."
  case " $3 " in *" v1,$expected "*) ;; *) continue ;; esac
  age=$(($(date +%s) - $2))
  [ "$age" -le 300 ] && [ "$age" -ge -300 ] || fail "It matches, but the timestamp is $age s off."
  echo "The signature matches." && exit 0
done
fail "The signature does not match."
`;

/** Each reads SURSA_WEBHOOK_SECRET, so a snippet never holds the secret and is safe to commit. */
export const snippets: readonly Snippet[] = [
  { language: "node", label: "Node.js", fileName: "verify.mjs", code: node },
  { language: "python", label: "Python", fileName: "verify.py", code: python },
  { language: "shell", label: "Shell", fileName: "verify.sh", code: shell },
];
