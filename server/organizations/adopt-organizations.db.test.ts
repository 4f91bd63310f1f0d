import { expect, test } from "vitest";
import { unsealKey } from "@/server/secrets/sealed-key";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { addOrganization } from "./add-organization";
import { keyStateOf } from "./describe-organization";
import { listMemberships } from "./list-memberships";
import { sursaFor } from "./sursa-for";
import { consoleOnSursa } from "./testing/console-on-sursa";

async function setUp() {
  const world = await consoleOnSursa();
  const { context, find, owner } = world;
  return {
    ...world,
    storedKey: async () =>
      unsealKey((await find("default")).sealedKey, context.settings.consoleSecret),
    seen: async () =>
      (await listMemberships(context, owner.id)).map((m) => `${m.organization.slug} ${m.role}`),
  };
}

test("the sandbox rests once a key is set, and the key's history stays open once it is unset", async () => {
  const { context, start, seen, find, storedKey } = await setUp();
  const sandbox = { url: "http://127.0.0.1:0", key: "sandbox key" };
  await start({ sandbox });
  expect(await seen()).toEqual(["sandbox admin"]);

  await start({ sandbox: null, sursaAdminKey: "first-key" });
  expect([await seen(), await storedKey()]).toEqual([["default admin"], "first-key"]);

  await start({ sandbox, sursaAdminKey: null });
  expect(await seen()).toEqual(["default admin", "sandbox admin"]);
  expect(keyStateOf(context, await find("default"))).toBe("unset");
  expect(await sursaFor(context, await find("default"), "person").resume("1")).toMatchObject({
    failure: {
      outcomeUnknown: false,
      message: expect.stringContaining("SURSA_ADMIN_KEY is not set"),
    },
  });
});

test("a new key of the same organization is taken, and another organization's is refused", async () => {
  const { start, first, second, sync, storedKey } = await setUp();
  await Promise.all([first.publish(), second.publish()]);
  await start({ sursaAdminKey: "first-key" });
  await sync("default");

  await expect(start({ sursaAdminKey: "second-key" })).rejects.toThrow(
    "it belongs to Sursa organization 2, and the history here is of organization 1",
  );
  expect(await storedKey()).toBe("first-key");
  await start({ sursaAdminKey: "first-new-key" });
  expect(await storedKey()).toBe("first-new-key");
});

test("with no event to name the organization, a swapped key is told by its endpoints", async () => {
  const { start, first, sync } = await setUp();
  await first.addEndpoint();
  await start({ sursaAdminKey: "first-key" });
  await sync("default");
  await expect(start({ sursaAdminKey: "second-key" })).rejects.toThrow(
    "sees none of the endpoints",
  );
});

test("a key that was swapped while Sursa was down stops sync, and mixes nothing", async () => {
  const { context, start, first, second, sync, find } = await setUp();
  const endpoint = await first.addEndpoint();
  const [event] = await Promise.all([first.publish(), second.publish()]);
  await start({ sursaAdminKey: "first-key" });
  await sync("default");

  await second.post("/sandbox/faults", { kind: "error", count: 1 });
  await start({ sursaAdminKey: "second-key" });
  await sync("default");

  const { trouble } = await readSyncStatus(context, (await find("default")).id);
  expect(trouble.message).toContain("this history belongs to 1");
  expect(await context.db.event.findMany()).toMatchObject([{ sursaId: event.id }]);
  expect(await context.db.endpoint.findMany()).toMatchObject([
    { sursaId: String(endpoint.id), deletedAt: null },
  ]);
});

test("SURSA_ADMIN_KEY is refused for an organization that was added in Settings", async () => {
  const { start, first, scopeIn, find } = await setUp();
  await first.publish();
  await start({ sandbox: { url: "http://127.0.0.1:0", key: "sandbox key" } });
  await addOrganization(await scopeIn("sandbox"), {
    name: "Acme",
    label: "production",
    key: "first-key",
  });

  await expect(start({ sursaAdminKey: "first-new-key" })).rejects.toThrow("already, as “Acme”");
  expect(await find("default")).toBeNull();
});

test("under a new CONSOLE_SECRET, the environment's key is sealed again", async () => {
  const { start, storedKey } = await setUp();
  await start({ sursaAdminKey: "first-key" });
  await start({ consoleSecret: "a secret in place of the lost one" });
  expect(await storedKey()).toBe("first-key");
});

test("a changed key does not undo the owner's demotion", async () => {
  const { context, start, seen } = await setUp();
  await start({ sandbox: { url: "http://127.0.0.1:0", key: "one key" } });
  await context.db.membership.updateMany({ data: { role: "viewer" } });

  await start({ sandbox: { url: "http://127.0.0.1:0", key: "another key" } });

  expect(await seen()).toEqual(["sandbox viewer"]);
});
