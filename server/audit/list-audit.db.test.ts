import { expect, test } from "vitest";
import { DAY } from "@/domain/time";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { writeAuditEntry } from "./audit-entry";
import { exportAudit } from "./export-audit";
import { listAudit, listAuditInput } from "./list-audit";

async function setUp() {
  const context = await testContext();
  const ours = await addOrganization(context, "key");
  const theirs = await addOrganization(context, "key", "other");
  async function addMember(name, organization, role, isOwner = false) {
    const email = `${name}@example.com`;
    const memberships = { create: { organizationId: organization.id, role } };
    const { id } = await context.db.user.create({
      data: { email, isOwner, createdAt: 0, memberships },
    });
    const actor = { kind: "person", userId: id, email, address: "192.0.2.1" };
    return { ...context, organization, role, actor };
  }
  return {
    owner: await addMember("owner", ours, "admin", true),
    viewer: await addMember("viewer", ours, "viewer"),
    stranger: await addMember("stranger", theirs, "admin"),
  };
}

const write = (scope, action, target, outcome = "done") =>
  writeAuditEntry(scope, { action, target }, outcome);
const consoleWide = (scope) => ({ ...scope, organization: undefined });
const list = async (scope, query = {}) =>
  (await listAudit(scope, listAuditInput.parse(query))).value;
const targets = async (scope, query?) =>
  (await list(scope, query)).rows.map(({ target }) => target);

test("an organization sees its own entries and its members' sign-ins, and the owner everyone's", async () => {
  const { owner, viewer, stranger } = await setUp();
  await write(owner, "endpoint.test", "our test");
  await write(stranger, "endpoint.test", "their test");
  await write(consoleWide(owner), "account.sign-in", "our sign-in");
  await write(consoleWide(stranger), "account.sign-in", "their sign-in");
  await write(consoleWide(owner), "organization.remove", "a third organization");

  expect(await targets(owner)).toEqual([
    "a third organization",
    "their sign-in",
    "our sign-in",
    "our test",
  ]);
  expect(await targets(viewer)).toEqual(["our sign-in", "our test"]);
  expect(await targets(viewer, { actor: "stranger@example.com" })).toEqual([]);
  expect(await targets(stranger)).toEqual(["their sign-in", "their test"]);
  expect((await list(owner)).rows[0].address).toBe("192.0.2.1");
  expect((await list(viewer)).rows[0].address).toBeNull();
});

test("filters take what people paste, and a person's entries include what a job did for them", async () => {
  const { owner, viewer } = await setUp();
  await write({ ...owner, now: () => Date.now() - 2 * DAY }, "endpoint.test", "old");
  await write(
    { ...owner, actor: { kind: "console", errand: { startedBy: owner.actor.email } } },
    "endpoint.resume",
    "job",
  );
  await write({ ...owner, actor: { kind: "outside" } }, "endpoint.resume", "outside");
  await write(viewer, "access.refuse", "refusal", "refused");

  expect(await targets(owner, { actor: " Owner@Example.com\n" })).toEqual(["job", "old"]);
  expect(await targets(owner, { actor: "outside" })).toEqual(["outside"]);
  expect(await targets(owner, { action: "endpoint.resume" })).toEqual(["outside", "job"]);
  expect(await targets(owner, { outcome: "Refused" })).toEqual(["refusal"]);
  expect(await targets(owner, { to: "24h" })).toEqual(["old"]);
  expect(await listAudit(owner, { endpointId: "1" })).toMatchObject({
    failure: { kind: "not-found" },
  });
});

test("pages and the export skip and double nothing, when entries share a time and more arrive", async () => {
  const { owner } = await setUp();
  const written = [];
  for (let n = 0; n < 120; n++) {
    const scope = { ...(n % 3 ? owner : consoleWide(owner)), now: () => Math.floor(n / 7) };
    await write(scope, "account.sign-in", String(n));
    written.unshift(String(n));
  }
  const exported = [];
  for await (const rows of (await exportAudit(owner, {})).value.batches) exported.push(...rows);
  expect(exported.map(({ target }) => target)).toEqual(written);

  const first = await list(owner);
  await write(owner, "endpoint.test", "arrived meanwhile");
  const second = await list(owner, { before: first.older });
  const third = await list(owner, { before: second.older });
  expect([first, second, third].flatMap(({ rows }) => rows.map(({ target }) => target))).toEqual(
    written,
  );
  expect((await list(owner, { after: third.newer })).rows).toEqual(second.rows);
});

test("an entry holds no signing secret or URL’s credentials, and nothing that a database refuses", async () => {
  const { owner } = await setUp();
  await write(
    owner,
    "endpoint.edit",
    "https://u:p@example.com/ uses whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw\0",
  );
  expect(await targets(owner)).toEqual(["https://***@example.com/ uses whsec_[hidden]\uFFFD"]);
});
