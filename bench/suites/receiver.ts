import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { parseEvent } from "@/receiver/src/event";
import { toStandardSecret } from "@/receiver/src/secret";
import { signatureHeaders } from "@/receiver/src/sign";
import { createVerifier } from "@/receiver/src/verify";
import { percentile, type Figure } from "../figure";

const rounds = 9;
const roundMs = 100;

/** Times one delivery from raw bytes to a parsed event, since standardwebhooks' verify parses too. */
export async function run(): Promise<Figure[]> {
  const secret = `whsec_${randomBytes(32).toString("base64url")}`;
  const verify = createVerifier(secret);
  const stock = new Webhook(toStandardSecret(secret));

  return [1, 100].flatMap((kilobytes) => {
    const body = eventOfSize(kilobytes * 1000);
    const timestamp = Math.floor(Date.now() / 1000);
    const headers = signatureHeaders({ secrets: secret, id: "evt_1", timestamp, body });
    const contenders = {
      "sursa-receiver": () =>
        verify({ headers, body }).ok && parseEvent(new TextDecoder().decode(body)).ok,
      standardwebhooks: () => Boolean(stock.verify(body, headers)),
    };

    // The two take turns, so that a busy spell on the machine falls on both.
    const samples = Array.from({ length: rounds }, () => Object.values(contenders).map(timeRound));
    return Object.keys(contenders).map((name, column) => ({
      name: `Verify and parse ${kilobytes} kB, ${name}`,
      value: percentile(
        samples.map((round) => round[column] ?? NaN),
        0.5,
      ),
      unit: "µs",
    }));
  });
}

function eventOfSize(bytes: number): Buffer {
  const write = (text: string) =>
    JSON.stringify({
      id: "evt_1",
      type: "card.updated",
      created_at: "2026-10-05T10:00:00Z",
      object: { type: "card", id: "c1" },
      data: { card: { id: "c1", text } },
    });
  return Buffer.from(write("".padEnd(bytes - write("").length, "Refunds take five days. ")));
}

function timeRound(accept: () => boolean): number {
  const start = performance.now();
  let calls = 0;
  while (performance.now() - start < roundMs) {
    if (!accept()) throw new Error("A correctly signed delivery was refused.");
    calls++;
  }
  return ((performance.now() - start) * 1000) / calls;
}
