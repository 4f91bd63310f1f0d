import { expect, test } from "vitest";
import { addChannel } from "@/server/alerts/channels/add-channel";
import { acknowledgeIncidents } from "@/server/alerts/hush-incidents";
import { readAllRows } from "@/server/backup/testing/read-all-rows";
import { dismissDelivery } from "@/server/deliveries/dismiss-delivery";
import { cancelJob } from "@/server/jobs/cancel-job";
import { consoleWithJobs } from "@/server/jobs/testing/console-with-jobs";

test("a change whose audit entry cannot be written is not made", async () => {
  const world = await consoleWithJobs();
  const { db, scope } = world;
  const rename = (from, to) => db.$executeRawUnsafe(`ALTER TABLE "${from}" RENAME TO "${to}"`);
  async function expectAllOrNothing(change) {
    const before = await readAllRows(db);
    await rename("AuditEntry", "Elsewhere");
    await expect(change()).rejects.toThrow(/AuditEntry/);
    await rename("Elsewhere", "AuditEntry");
    expect(await readAllRows(db)).toEqual(before);

    const made = await change();
    expect(await db.auditEntry.count()).toBe(before.AuditEntry.length + 1);
    return made;
  }

  const endpointId = String((await world.addEndpoint()).id);
  await world.publish();
  await world.sync();
  const preview = await world.preview();
  const replay = await expectAllOrNothing(() => world.startReplay(preview));
  await expectAllOrNothing(() => cancelJob(scope, { jobId: replay }));

  await world.outage();
  const { sursaId: deliveryId } = await db.delivery.findFirst({ where: { state: "exhausted" } });
  await expectAllOrNothing(() => dismissDelivery(scope, { endpointId, deliveryId, note: "Old" }));
  await expectAllOrNothing(() => acknowledgeIncidents(scope, { endpointIds: [endpointId] }));
  await expectAllOrNothing(() => world.startRecovery(endpointId));
  const target = "https://chat.example.com/hook";
  await expectAllOrNothing(() => addChannel(scope, { kind: "webhook", target }));
});
