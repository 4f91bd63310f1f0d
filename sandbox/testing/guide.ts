import { execFileSync } from "node:child_process";
import { DAY, HOUR, MINUTE } from "./test-sandbox";

// Sursa's rules again, apart from the code under test.

export const GUIDE_WAITS = [
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  DAY,
  DAY,
];

export const standardBase64 = (secret) =>
  Buffer.from(secret.slice("whsec_".length), "base64url").toString("base64");

function opensslHmac(key, prefix, body) {
  const options = [
    "-sha256",
    "-mac",
    "HMAC",
    "-macopt",
    `hexkey:${key.toString("hex")}`,
    "-binary",
  ];
  const input = Buffer.concat([Buffer.from(prefix), body]);
  return execFileSync("openssl", ["dgst", ...options], { input });
}

/** The two signature headers that a request should carry, as openssl works them out. */
export function signaturesByOpenssl({ headers, body }, secrets) {
  const { "webhook-id": id, "webhook-timestamp": time } = headers;
  const standard = secrets.map((secret) =>
    opensslHmac(Buffer.from(standardBase64(secret), "base64"), `${id}.${time}.`, body),
  );
  const legacy = secrets.map((secret) => opensslHmac(Buffer.from(secret), `${time}.`, body));
  return {
    "webhook-signature": standard.map((mac) => `v1,${mac.toString("base64")}`).join(" "),
    "x-kb-signature": [`t=${time}`, ...legacy.map((mac) => `v1=${mac.toString("hex")}`)].join(","),
  };
}

/** Each way in which an endpoint's history, oldest first, breaks the rules. */
export function brokenRules(endpoint, deliveries, now) {
  const broken = [];
  let [freeAt, failuresInARow, lastSequence, blocked] = [0, 0, 0, false];

  for (const { id, status, attempts, sequence, created_at } of deliveries) {
    const demand = (holds, rule) => holds || broken.push(`${endpoint.description} #${id}: ${rule}`);
    const queuedAt = Date.parse(created_at);
    demand(queuedAt >= Date.parse(endpoint.created_at), "queued before its endpoint was made");
    demand(sequence <= lastSequence + 1, "skips a sequence number");
    demand(!blocked || (status === "pending" && attempts.length === 0), "overtook the blocker");
    lastSequence = Math.max(lastSequence, sequence);
    blocked ||= status === "pending";

    let accepted = false;
    for (const [index, attempt] of attempts.entries()) {
      const startedAt = Date.parse(attempt.started_at);
      const share = (startedAt - freeAt) / GUIDE_WAITS[index - 1];
      demand(!accepted, "sent again after a 2xx");
      demand(attempt.attempt === index + 1, "attempts misnumbered");
      demand(startedAt >= Math.max(freeAt, queuedAt), "sent out of turn");
      demand(attempt.duration_ms <= 10_000, "outlasted the timeout");
      // The tenth failure pauses the endpoint, and only a resume brings the next attempt.
      if (failuresInARow === 10) failuresInARow = 0;
      else if (index > 0) demand(share >= 0.8 && share <= 1.2, `wait ${index} off the schedule`);
      accepted = attempt.status_code >= 200 && attempt.status_code < 300;
      failuresInARow = accepted ? 0 : failuresInARow + 1;
      freeAt = startedAt + attempt.duration_ms;
    }
    const due = accepted ? "succeeded" : attempts.length === 9 ? "exhausted" : "pending";
    demand(status === due, `is ${status}, not ${due}`);
    demand(freeAt <= now, "ends in the future");
  }

  const gone = deliveries.flatMap(({ attempts }) => attempts).at(-1)?.status_code === 410;
  const due = gone ? "disabled" : failuresInARow === 10 ? "paused" : "active";
  if (endpoint.status !== due) broken.push(`${endpoint.description} should be ${due}`);
  if (endpoint.consecutive_failures !== failuresInARow) {
    broken.push(`${endpoint.description} should count ${failuresInARow} failures`);
  }
  return broken;
}
