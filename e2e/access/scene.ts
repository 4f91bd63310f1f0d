import { expect } from "@playwright/test";
import { DAY } from "@/domain/time";
import { startSursa } from "@/server/organizations/testing/start-sursa";
import { admin as owner, runConsole } from "../support/run-console";
import { startReceiver } from "../support/start-receiver";
import { formOf, newVisitor } from "./visitor";

/** It is in the name of the organization's endpoint and in its events, and nowhere else. */
export const CONFIDENTIAL = "Confidential";

export const keys = {
  environment: "key-from-the-environment",
  added: "key-added-in-settings",
  replacement: "key-that-replaces-it",
};
export const CONSOLE_SECRET = "the-console-secret-of-this-test";
export const MEMBER_PASSWORD = "the password of each member";

/** The value of an action that has to succeed. */
export async function done(acting) {
  const { result, text } = await acting;
  expect(result, text).toMatchObject({ ok: true });
  return result.value;
}

/** A console with a row of every kind in `default`, a second organization, and people of each kind. */
export async function startScene() {
  const [front, receiver] = await Promise.all([startSursa(), startReceiver()]);
  const sursa = await front.addOrganization([keys.environment], { allow: [receiver.host] });
  await front.addOrganization([keys.added, keys.replacement]);
  const endpoint = await sursa.create(receiver.url, { description: CONFIDENTIAL });
  // Some receivers do say this much.
  receiver.failure = { status: 500, body: `No signature matches ${endpoint.secret}` };
  const event = await sursa.publish("card.updated", { title: CONFIDENTIAL });
  await sursa.publish();
  await sursa.fastForward(4 * DAY);
  const [delivery] = await sursa.deliveries(endpoint);

  const app = await runConsole({
    SURSA_API_URL: front.url,
    SURSA_ADMIN_KEY: keys.environment,
    SURSA_REQUESTS_PER_SECOND: "200",
    CONSOLE_SECRET,
  });
  /** A real value for each parameter that a route has. */
  const ids = {
    org: "default",
    endpointId: String(endpoint.id),
    deliveryId: String(delivery.id),
    eventId: event.id,
    objectId: event.object.id,
    jobId: "1",
  };
  const scene = { url: app.url, ids, replies: [] };

  const first = newVisitor(scene);
  await first.act("signInAction", null, formOf(owner));
  await expect
    .poll(() => first.json("/api/o/default/endpoints/" + ids.endpointId), { intervals: [100] })
    .toMatchObject({ exhaustedCount: 1 });
  const shown = [{ endpointId: ids.endpointId, skipped: [], insisted: [] }];
  await done(first.act("startRecoveryAction", "default", { endpointId: ids.endpointId, shown }));
  const other = { name: "Other", label: "staging", key: keys.added };
  await done(first.act("addOrganizationAction", "default", other));

  async function join(name, org, role) {
    const visitor = newVisitor(scene);
    const invited = await done(
      first.act("inviteMemberAction", org, { email: `${name}@example.org`, role }),
    );
    const token = new URL(invited.url).searchParams.get("token");
    await visitor.act("acceptInvitationAction", null, formOf({ token, password: MEMBER_PASSWORD }));
    expect(await visitor.send(`/api/o/${org}/sync`)).toMatchObject({ status: 200 });
    return visitor;
  }
  const people = {
    anonymous: newVisitor(scene),
    viewer: await join("viewer", "default", "viewer"),
    operator: await join("operator", "default", "operator"),
    admin: await join("admin", "default", "admin"),
    removed: await join("removed", "default", "admin"),
    stranger: await join("stranger", "other", "admin"),
  };
  await done(first.act("removeMemberAction", "default", { email: "removed@example.org" }));

  return {
    ...scene,
    app,
    sursa,
    endpoint,
    owner: first,
    people,
    async close() {
      await app.remove();
      await front.close();
      receiver.close();
    },
  };
}
