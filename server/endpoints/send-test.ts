import type { EndpointTest } from "@/domain/endpoint";
import { MINUTE } from "@/domain/time";
import type { Context } from "@/server/context";
import type { Endpoint, EndpointTest as TestRow } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";
import { attemptMasker } from "./mask-credentials";
import { writeToSursa } from "./write-to-sursa";

/** Longer than a call can take, so a test still running by then died with its process. */
const ABANDONED_AFTER = MINUTE;

function toEndpointTest(row: TestRow, now: number): EndpointTest {
  const { id, requestedAt, finishedAt, failure } = row;
  if (finishedAt === null && now - requestedAt < ABANDONED_AFTER) {
    return { id, requestedAt, kind: "running" };
  }
  if (finishedAt === null || failure !== null) {
    const message = failure ?? "The console stopped before Sursa replied.";
    return { id, requestedAt, kind: "no-result", message };
  }
  const { statusCode, durationMs, error, responseBody, responseCut } = row;
  const attempt = {
    startedAt: requestedAt,
    statusCode,
    durationMs,
    error,
    responseBody,
    responseCut,
  };
  return { id, requestedAt, kind: "answered", attempt };
}

/**
 * A test can take 10 s, so it is a row first and a call second. The caller decides whether to
 * wait for `run`, or to answer with the id and let the page poll.
 */
export async function prepareTest(scope: Scope, endpoint: Endpoint) {
  const { db, now, organization } = scope;
  const { id } = await db.endpointTest.create({
    data: { organizationId: organization.id, endpointId: endpoint.id, requestedAt: now() },
  });

  async function run() {
    const reply = await writeToSursa(scope, {
      action: "endpoint.test",
      on: endpoint,
      call: (sursa) => sursa.sendTest(endpoint.sursaId),
    });
    const mask = await attemptMasker(db, endpoint.id);
    const attempt = reply.ok && reply.value ? mask(reply.value) : null;
    const result = attempt
      ? {
          statusCode: attempt.statusCode,
          durationMs: attempt.durationMs,
          error: attempt.error,
          responseBody: attempt.responseBody,
          responseCut: attempt.responseCut,
        }
      : {
          failure: reply.ok
            ? "Sursa sent the test, but its reply could not be read."
            : reply.failure.message,
        };
    const row = await db.endpointTest.update({
      where: { id },
      data: { finishedAt: now(), ...result },
    });
    return toEndpointTest(row, now());
  }

  return { id, run };
}

export async function readLastTest({ db, now }: Context, endpointId: number) {
  const row = await db.endpointTest.findFirst({ where: { endpointId }, orderBy: { id: "desc" } });
  return row && toEndpointTest(row, now());
}
