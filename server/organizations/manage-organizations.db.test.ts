import { expect, test } from "vitest";
import { unsealKey } from "@/server/secrets/sealed-key";
import { addOrganization, addOrganizationInput } from "./add-organization";
import { isSandboxWanted } from "./adopt-organizations";
import { keyStateOf } from "./describe-organization";
import { editOrganization } from "./edit-organization";
import { listMemberships } from "./list-memberships";
import { removeOrganization, removeOrganizationInput } from "./remove-organization";
import { replaceKey } from "./replace-key";
import { restoreSandbox } from "./restore-sandbox";
import { consoleOnSursa } from "./testing/console-on-sursa";

const sandbox = { url: "http://127.0.0.1:0", key: "sandbox key" };
const refusedAt = (field, text) => ({
  failure: { fields: { [field]: expect.stringContaining(text) } },
});

async function setUp() {
  const world = await consoleOnSursa();
  const { context, start, scopeIn, find, owner } = world;
  await start({ sandbox });
  const scope = await scopeIn("sandbox");
  return {
    ...world,
    add: (name, key, label = "production") =>
      addOrganization(scope, addOrganizationInput.parse({ name, key, label })),
    keyOf: async (slug) => unsealKey((await find(slug)).sealedKey, context.settings.consoleSecret),
    slugs: async () => (await listMemberships(context, owner.id)).map((m) => m.organization.slug),
  };
}

test("a key is checked before it is saved, and is taken as people paste it", async () => {
  const { context, add, first, keyOf, slugs } = await setUp();
  expect(await add("Acme", "mistyped")).toMatchObject(refusedAt("key", "refused the admin key"));
  await first.post("/sandbox/faults", {
    kind: "error",
    status: 403,
    path: "/v1/webhooks",
    count: 1,
  });
  expect(await add("Acme", "first-key")).toMatchObject(refusedAt("key", "webhooks:manage"));
  await first.post("/sandbox/faults", { kind: "error", count: 1 });
  expect(await add("Acme", "first-key")).toMatchObject(refusedAt("key", "could not be checked"));
  expect(await slugs()).toEqual(["sandbox"]);

  expect(await add(" Rīga\u00a0 Ltd\n", '\ufeff"Bearer first-key"\r\n')).toMatchObject({
    value: { slug: "riga-ltd" },
  });
  expect([await slugs(), await keyOf("riga-ltd")]).toEqual([["riga-ltd", "sandbox"], "first-key"]);
  const entries = await context.db.auditEntry.findMany({ orderBy: { id: "asc" } });
  expect(entries.map(({ outcome }) => outcome)).toEqual(["refused", "refused", "refused", "done"]);
});

test.for([
  ["the same key", () => {}, "first-key"],
  ["an event", (first) => first.publish(), "first-new-key"],
  ["an endpoint", (first) => first.addEndpoint(), "first-new-key"],
])("an organization is not added twice, when %s shows it", async ([, prepare, key]) => {
  const { add, first, second, sync } = await setUp();
  await Promise.all([prepare(first), prepare(second)]);
  await add("Acme", "first-key");
  await sync("acme");
  expect(await add("Again", key)).toMatchObject(refusedAt("key", "already, as “Acme”"));
  expect(await add("Other", "second-key")).toMatchObject({ ok: true });
});

test("of two additions of one organization at once, one goes through", async () => {
  const { add, first } = await setUp();
  await first.publish();
  const results = await Promise.all([add("One", "first-key"), add("Two", "first-new-key")]);
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
});

test("no two organizations have the same name and label", async () => {
  const { add, scopeIn } = await setUp();
  await add("Acme", "first-key");
  expect(await add("ACME", "second-key")).toMatchObject(refusedAt("name", "has this name"));
  expect(await add("Acme", "second-key", "staging")).toMatchObject({
    value: { slug: "acme-staging" },
  });
  const scope = await scopeIn("acme-staging");
  expect(await editOrganization(scope, { name: "Acme", label: "production" })).toMatchObject(
    refusedAt("name", "has this name"),
  );
});

test("after CONSOLE_SECRET is lost, history opens, and only the organization's own key is taken", async () => {
  const { context, add, start, first, second, sync, scopeIn, find, keyOf, slugs } = await setUp();
  await Promise.all([first.publish(), second.publish()]);
  await add("Acme", "first-key");
  await start({ consoleSecret: "a secret in place of the lost one" });
  expect([await slugs(), keyStateOf(context, await find("acme"))]).toEqual([
    ["acme", "sandbox"],
    "unreadable",
  ]);

  const scope = await scopeIn("acme");
  expect(await replaceKey(scope, { key: "second-key" })).toMatchObject(
    refusedAt("key", "belongs to Sursa organization 2"),
  );
  expect(await keyOf("acme")).toBeNull();
  expect(await replaceKey(scope, { key: "first-new-key" })).toMatchObject({ ok: true });
  await sync("acme");
  expect(await context.db.event.count()).toBe(1);
});

test("what the environment defines cannot be rekeyed or removed in a browser", async () => {
  const { add, start, scopeIn, keyOf } = await setUp();
  await add("Other", "second-key");
  await start({ sursaAdminKey: "first-key", sandbox: null });
  const scope = await scopeIn("default");
  const refused = { failure: { message: expect.stringContaining("SURSA_ADMIN_KEY") } };
  expect(await replaceKey(scope, { key: "first-new-key" })).toMatchObject(refused);
  expect(await removeOrganization(scope, { name: "Sursa" })).toMatchObject(refused);
  expect(await keyOf("default")).toBe("first-key");
});

test("an admin who is not the owner adds and removes nothing, and the refusal is audited", async () => {
  const { context, add, addUser, scopeIn, slugs } = await setUp();
  await add("Acme", "first-key");
  const scope = await scopeIn("acme", await addUser("admin@example.com"));
  const results = [
    await addOrganization(scope, { name: "Other", label: "staging", key: "second-key" }),
    await removeOrganization(scope, { name: "Acme" }),
    await restoreSandbox(scope, null),
  ];
  expect(results.map(({ failure }) => failure?.kind)).toEqual(Array(3).fill("forbidden"));
  expect(await slugs()).toEqual(["acme", "sandbox"]);
  expect(await context.db.auditEntry.count({ where: { action: "access.refuse" } })).toBe(3);
});

test("the sandbox stays removed across starts, until it is brought back", async () => {
  const { context, add, start, scopeIn, slugs } = await setUp();
  const remove = async (name) =>
    removeOrganization(await scopeIn("sandbox"), removeOrganizationInput.parse({ name }));
  expect(await remove("Sandbox")).toMatchObject({
    failure: { message: expect.stringContaining("only organization") },
  });
  await add("Acme", "first-key");
  expect(await remove("Acme")).toMatchObject(refusedAt("name", "Type “Sandbox”"));
  expect(await remove(" sandbox\n")).toMatchObject({ ok: true });

  await start({ sandbox });
  expect([await slugs(), await isSandboxWanted(context)]).toEqual([["acme"], false]);
  await restoreSandbox(await scopeIn("acme"), null);
  await start({ sandbox });
  expect(await slugs()).toEqual(["acme", "sandbox"]);
});
