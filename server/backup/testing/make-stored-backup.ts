import { rmSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { DAY, MINUTE } from "@/domain/time";
import { addUser } from "@/server/accounts/add-user";
import { inviteMember } from "@/server/accounts/members/invite-member";
import { signInWithPassword } from "@/server/accounts/sign-in-with-password";
import { from, OWNER, PASSWORD } from "@/server/accounts/testing/test-team";
import { addChannel } from "@/server/alerts/channels/add-channel";
import { acknowledgeIncidents } from "@/server/alerts/hush-incidents";
import { openAlerts } from "@/server/alerts/open-alerts";
import { dismissDelivery } from "@/server/deliveries/dismiss-delivery";
import { editEndpoint } from "@/server/endpoints/edit-endpoint";
import { retireEndpoint } from "@/server/endpoints/retire-endpoint";
import { rotateSecret } from "@/server/endpoints/rotate-secret";
import { consoleWithJobs, value } from "@/server/jobs/testing/console-with-jobs";
import { dismissNeverSent } from "@/server/reconciliation/dismiss-never-sent";
import { writeBackup } from "../write-backup";
import { readAllRows } from "./read-all-rows";

export const storedBackup = path.join(import.meta.dirname, "first-format.backup.gz");

/** Lives a short story that leaves rows in every table, and stores its backup. */
export async function makeStoredBackup() {
  const world = await consoleWithJobs();
  const { db, sursa } = world;
  const scope = world.as(OWNER);
  value(await addUser(scope, { email: OWNER, password: PASSWORD }));
  value(await signInWithPassword(scope, { email: OWNER, password: PASSWORD }, from()));
  await signInWithPassword(scope, { email: OWNER, password: "a wrong guess" }, from());
  value(await inviteMember(scope, { email: "viewer@example.com", role: "viewer" }));
  value(await addChannel(scope, { kind: "webhook", target: "https://chat.example.com/hook" }));

  const add = async (name) => String((await world.addEndpoint(name)).id);
  const [recovered, paused, gone] = [
    await add("Recovered"),
    await add("Paused"),
    await add("Gone"),
  ];
  await world.sync();
  world.answer = (_, url) => (url.endsWith("Gone") ? 410 : 500);
  await world.publish(3);
  await sursa.fastForward(4 * DAY);
  world.answer = () => 204;
  await world.sync();
  const alerts = openAlerts(world.shift);
  for (let look = 0; look < 20 && !(await db.alertMessage.count()); look++) {
    world.passTime(MINUTE);
    await world.sync();
    await alerts.review();
  }
  await world.recover(recovered);
  await sursa.publish("card.published", { title: "Kartīte" });
  await world.sync();

  const exhausted = await db.delivery.findFirst({ where: { state: "exhausted" } });
  const note = "No longer needed.";
  value(await dismissDelivery(scope, { endpointId: paused, deliveryId: exhausted.sursaId, note }));
  value(await acknowledgeIncidents(scope, { endpointIds: [paused] }));
  value(await dismissNeverSent(scope, { endpointId: gone, since: 0, until: scope.now() }));
  value(await retireEndpoint(scope, { endpointId: gone, note }));
  await world.fault({ kind: "error", status: 501, method: "PATCH" });
  await editEndpoint(scope, { endpointId: paused, description: "Never saved" });
  await world.fault({ kind: "lost-reply", method: "POST" });
  await rotateSecret(scope, { endpointId: recovered, overlapHours: 24, confirmed: true });

  // No one story has these as well.
  await db.setupLink.create({ data: { tokenHash: "expired", expiresAt: 0 } });
  await db.sandboxRemoval.create({ data: {} });
  const pruned = { endpointId: exhausted.endpointId, sursaId: "pruned", attemptCount: 9 };
  await db.prunedDelivery.create({ data: pruned });
  // Under any other slug, the key counts as stored rather than as the environment's.
  await db.organization.updateMany({ data: { slug: "staging" } });
  await db.lease.updateMany({ data: { expiresAt: 0 } });

  const tables = Object.entries(await readAllRows(db));
  const empty = tables.filter(([, rows]) => rows.length === 0).map(([table]) => table);
  expect(empty, "Tables that this story must give a row").toEqual([]);
  rmSync(storedBackup, { force: true });
  await writeBackup(scope.settings.databaseUrl, storedBackup);
}
