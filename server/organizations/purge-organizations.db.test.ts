import { expect, test, vi } from "vitest";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { Prisma } from "@/server/database/generated/sqlite/client";
import { recordSighting } from "@/server/mirror/record-sighting";
import {
  attempt,
  sursaDelivery,
  sursaEndpoint,
  sursaEvent,
} from "@/server/mirror/testing/sursa-rows";
import { testContext } from "@/server/testing/test-context";
import { takeLease } from "@/server/worker/lease";
import { purgeOrganizations } from "./purge-organizations";
import { addOrganization } from "./testing/add-organization";

async function fill(context, slug, size) {
  const organization = await addOrganization(context, "key", slug);
  const organizationId = organization.id;
  const see = (sighting) => recordSighting(context, organizationId, { at: 1e7, ...sighting });
  const numbers = Array.from({ length: size }, (_, index) => index + 1);
  const added = await see({ kind: "endpoints", endpoints: [sursaEndpoint("1")], wholeList: true });
  const endpointId = added.value[0].after.id;
  await see({ kind: "events", events: numbers.map((n) => sursaEvent(n, { json: '"word"' })) });
  const deliveries = numbers.map((n) => sursaDelivery(n, { attempts: [attempt(n * 1000, 503)] }));
  await see({ kind: "deliveries", endpointId, deliveries });

  const items = numbers.map((position) => ({
    position,
    deliveryId: "d",
    eventId: "e",
    state: "planned",
  }));
  const part = {
    organizationId,
    endpointId,
    step: "done",
    since: 0,
    itemCount: size,
    items: { createMany: { data: items } },
  };
  await context.db.job.create({
    data: { organizationId, kind: "replay", createdAt: 0, createdBy: "", parts: { create: part } },
  });
  const writer = { ...context, organization, actor: { kind: "console" } };
  await writeAuditEntry(writer, { action: "endpoint.test", target: "" }, "done");
  return organization;
}

async function countRows({ db }) {
  const counts = {};
  for (const table of [...Object.keys(Prisma.ModelName), "EventText"]) {
    const [{ rows }] = await db.$queryRawUnsafe(`SELECT count(*) AS "rows" FROM "${table}"`);
    counts[table] = Number(rows);
  }
  return counts;
}

async function setUp() {
  const context = await testContext();
  await fill(context, "kept", 3);
  const kept = await countRows(context);
  const { id } = await fill(context, "removed", 600);
  await context.db.organization.update({ where: { id }, data: { removedAt: 1 } });
  return { context, kept, id };
}

test("a removed organization goes in batches, from every table and the text index, also after a stop", async () => {
  const { context, kept } = await setUp();
  await purgeOrganizations(context, AbortSignal.abort());
  expect(await countRows(context)).toMatchObject({ Event: 353, EventText: 353, Delivery: 603 });

  const left = new Set();
  const purging = purgeOrganizations(context, new AbortController().signal);
  await vi.waitUntil(async () => left.add(await context.db.delivery.count()).has(3), {
    interval: 1,
    timeout: 30_000,
  });
  await purging;
  expect(left.size).toBeGreaterThan(2);
  expect(await countRows(context)).toEqual(kept);
});

test("nothing is deleted while a worker still serves the organization", async () => {
  const { context, id } = await setUp();
  await takeLease(context, id);
  const before = await countRows(context);
  await purgeOrganizations(context, new AbortController().signal);
  expect(await countRows(context)).toEqual(before);
});
