// The stored backup stands for the databases of the first release, which every later migration has
// to carry forward. Until that release, `npm run stored-backup` remakes it after a schema change.
import { expect, test } from "vitest";
import { signInWithPassword } from "@/server/accounts/sign-in-with-password";
import { from, OWNER, PASSWORD } from "@/server/accounts/testing/test-team";
import { listChannels } from "@/server/alerts/channels/list-channels";
import { listAudit } from "@/server/audit/list-audit";
import { listEndpoints } from "@/server/endpoints/list-endpoints";
import { readJob } from "@/server/jobs/read-jobs";
import { seekPage } from "@/server/lists/keyset";
import { keyStateOf } from "@/server/organizations/describe-organization";
import { expectRollupsToMatchRows } from "@/server/rollups/testing/expect-rollups";
import { findByWords } from "@/server/search/find-by-words";
import { emptyDatabase } from "@/server/testing/empty-database";
import { testContext } from "@/server/testing/test-context";
import { restoreBackup } from "./restore-backup";
import { makeStoredBackup, storedBackup } from "./testing/make-stored-backup";

async function restored(settings = {}) {
  const databaseUrl = await emptyDatabase();
  await restoreBackup(storedBackup, databaseUrl);
  const context = await testContext({ databaseUrl, ...settings });
  const organization = await context.db.organization.findFirstOrThrow();
  const { createdAt } = await context.db.auditEntry.findFirst({ orderBy: { id: "desc" } });
  const actor = { kind: "console" };
  return { ...context, organization, actor, role: "admin", now: () => createdAt };
}

async function expectUsersAndHistory(scope) {
  const signedIn = await signInWithPassword(scope, { email: OWNER, password: PASSWORD }, from());
  expect(signedIn).toMatchObject({ ok: true });
  expect((await listEndpoints(scope)).map(({ name, state }) => `${name}: ${state}`).sort()).toEqual(
    ["Gone: disabled", "Paused: paused", "Recovered: healthy"],
  );
  expect((await readJob(scope, { jobId: 1 })).value.outcome).toMatchObject({ tone: "good" });
  expect((await listAudit(scope, {})).value.rows.map(({ action }) => action)).toEqual(
    expect.arrayContaining(["job.recover", "delivery.redeliver", "secret.rotate"]),
  );
  expect((await seekPage({}, await findByWords(scope, "kartite"))).rows).toHaveLength(1);
  await expectRollupsToMatchRows(scope);
}

test("a backup in the first format opens with its users, history, keys and alerts", async () => {
  if (process.env.REMAKE_STORED_BACKUP) await makeStoredBackup();
  const scope = await restored();

  await expectUsersAndHistory(scope);
  expect(keyStateOf(scope, scope.organization)).toBe("stored");
  expect(await listChannels(scope)).toMatchObject([{ failing: null, waiting: 1 }]);
});

test("under another CONSOLE_SECRET, users and history open, and what was sealed is asked for", async () => {
  const scope = await restored({ consoleSecret: "another secret altogether" });

  await expectUsersAndHistory(scope);
  expect(keyStateOf(scope, scope.organization)).toBe("unreadable");
  expect(await listChannels(scope)).toMatchObject([
    { failing: { reason: expect.stringContaining("add it again") } },
  ]);
});
