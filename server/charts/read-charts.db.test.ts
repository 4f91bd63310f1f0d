import { expect, test } from "vitest";
import { DAY, HOUR } from "@/domain/time";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { attempt, sursaDelivery, sursaEndpoint } from "@/server/mirror/testing/sursa-rows";
import { NOW, recordHistory } from "@/server/rollups/testing/histories";
import { testContext } from "@/server/testing/test-context";
import { readCharts } from "./read-charts";
import { readVolume } from "./read-volume";

const ago = (hours) => NOW - hours * HOUR;
const lastDay = async (scope, endpointId) =>
  (await readCharts(scope, { range: "24h", endpointId })).value.intervals;

test("pauses, resumes and rotations are marked in the hour that they happened", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const seen = (hours, fields) =>
    see({
      kind: "endpoints",
      at: ago(hours),
      endpoints: [sursaEndpoint("a", fields)],
      wholeList: false,
    });
  const rotated = (hours) =>
    writeAuditEntry(
      { ...scope, now: () => ago(hours) },
      { action: "secret.rotate", target: "a", endpointId: "a" },
      "done",
    );

  await see({ deliveries: [sursaDelivery(1, { attempts: [attempt(ago(20), 503)] })] });
  await seen(10, { status: "paused" });
  await seen(9, { status: "paused", url: "https://receiver.example/moved" });
  await seen(8);
  await rotated(5);
  await seen(5, { previousSecretExpiresAt: NOW + DAY });
  await seen(3);
  await rotated(1);

  const marksOf = async (endpointId) =>
    (await lastDay(scope, endpointId)).flatMap(({ marks }, index) =>
      marks.map(({ kind, endpoints }) => [23 - index, kind, endpoints]),
    );
  const named = ["receiver.example/a"];
  const marks = [
    [20, "paused", named],
    [8, "resumed", named],
    [5, "rotated", named],
    [1, "rotated", named],
  ];
  expect(await marksOf()).toEqual(marks);
  expect(await marksOf("a")).toEqual(marks);
  expect(await marksOf("b")).toEqual([]);
});

test("a deleted endpoint's backlog ends with it", async () => {
  const { scope, see } = await recordHistory(await testContext());
  await see({ deliveries: [sursaDelivery(1, { createdAt: ago(3) })] });
  await see({ kind: "endpoint-deleted", at: ago(1) });
  expect((await lastDay(scope)).slice(-5).map(({ backlog }) => backlog)).toEqual([0, 1, 1, 0, 0]);
});

test("a timeout reads as the 10 s limit", async () => {
  const { scope, see } = await recordHistory(await testContext());
  await see({
    deliveries: [sursaDelivery(1, { attempts: [{ ...attempt(NOW, null), durationMs: 10_003 }] })],
  });
  expect((await lastDay(scope)).at(-1)).toMatchObject({ failed: 1, p50: 10_000, p95: 10_000 });
});

test("today's volume starts at the reader's midnight", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const midnight = Date.parse("2026-10-26T00:00:00+02:00");
  const attempts = [attempt(midnight - 1, 500), attempt(midnight, 503), attempt(NOW, 204)];
  await see({ deliveries: [sursaDelivery(1, { attempts })] });
  expect((await readVolume(scope, { tz: "Europe/Riga" })).value).toMatchObject({
    since: midnight,
    succeeded: 1,
    failed: 1,
  });
  expect((await readVolume(scope, {})).value).toMatchObject({ succeeded: 1, failed: 0 });
});
