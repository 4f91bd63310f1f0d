import { expect } from "@playwright/test";
import { createVerifier } from "@/receiver/src/verify";
import { compareRollups } from "@/server/rollups/testing/compare-rollups";
import { compareMirror } from "@/server/sync/testing/compare-mirror";
import { eventually } from "./start-world";

async function checkMirror({ sursa }, db) {
  await eventually(async () => {
    const { ours, theirs } = await compareMirror(db, sursa.walk);
    expect(ours, "the mirror").toEqual(theirs);
  });
  const { stored, afresh } = await eventually(async () =>
    compareRollups(db, await db.organization.findFirstOrThrow()),
  );
  expect(stored, "the rollups").toEqual(afresh);
}

async function checkAudit(db, { startedAt, preview, actions }, count) {
  const where = { createdAt: { gte: startedAt }, actorKind: "person" };
  const entries = await eventually(() => db.auditEntry.findMany({ where }));
  expect(entries.filter(({ action }) => action === "job.replay")).toMatchObject([
    { detail: expect.stringContaining(`Job ${preview.jobId}:`) },
  ]);
  for (const { entry, result } of actions) {
    count(`actions: ${result?.ok ? "acknowledged" : "not acknowledged"}`);
    if (!result?.ok) continue;
    // An entry stays at "unknown" when the database fails between Sursa's reply and ours.
    const outcome = expect.stringMatching(/^(done|unknown)$/);
    expect(entries).toContainEqual(expect.objectContaining({ ...entry, outcome }));
  }
}

/** An item was sent once and says so, or was never sent and says that its outcome is unknown. */
async function checkItems({ sursa, replayed }, db, { startedAt, preview }, count) {
  const include = { endpoint: true, items: true };
  const where = { jobId: preview.jobId };
  const parts = await eventually(() => db.jobPart.findMany({ where, include }));
  expect(parts.flatMap(({ items }) => items)).toHaveLength(replayed.length);

  for (const { endpoint, items, redelivered } of parts) {
    const deliveries = await sursa.deliveries({ id: endpoint.sursaId });
    const sent = deliveries.filter((row) => Date.parse(row.created_at) >= startedAt);
    for (const item of items) {
      const copies = sent.filter((row) => row.event_id === item.eventId).length;
      expect(`${item.state}, sent ${copies}`, JSON.stringify(item)).toMatch(
        /^(accepted, sent 1|unknown, sent 0)$/,
      );
      count("job items");
      count(`job items: ${item.state}`);
    }
    expect(redelivered).toBe(items.filter(({ state }) => state === "accepted").length);
  }
}

/** Sursa signs with the last two secrets, so a second rotation would end the receiver's own. */
async function checkSecrets({ sursa, receiver, sound }, { actions }, count) {
  for (const endpoint of sound) {
    receiver.requests.length = 0;
    await sursa.act(endpoint, "test");
    const signedWith = (secret) =>
      receiver.requests.find((request) => createVerifier([secret])(request).ok);
    const request = signedWith(endpoint.secret);
    expect(request, "a test signed with the secret from before the round").toBeDefined();

    const { result } = actions.find(
      ({ entry }) => entry.action === "secret.rotate" && entry.endpointId === String(endpoint.id),
    );
    const wasRotated = request.headers["webhook-signature"].includes(" ");
    if (result?.ok) expect(signedWith(result.value.secret), "the secret shown").toBe(request);
    if (result?.failure?.kind === "refused") expect(wasRotated, result.failure.message).toBe(false);
    if (wasRotated) count(`rotations: ${result?.ok ? "shown" : "made, reply lost"}`);

    endpoint.secret = (await sursa.act(endpoint, "rotate-secret", { overlap_hours: 0 })).secret;
  }
}

export const checkRound = (world, round, count) =>
  world.withDatabase(async (db) => {
    await checkMirror(world, db);
    await checkAudit(db, round, count);
    await checkItems(world, db, round, count);
    await checkSecrets(world, round, count);
  });
