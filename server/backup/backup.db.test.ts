import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { connectRaw } from "@/server/database/raw-connection";
import { seekPage } from "@/server/lists/keyset";
import { findByWords } from "@/server/search/find-by-words";
import { consoleOnSandbox } from "@/server/sync/testing/console-on-sandbox";
import { syncUntilSettled } from "@/server/sync/testing/sync-until-settled";
import { emptyDatabase } from "@/server/testing/empty-database";
import { temporaryFolder } from "@/server/testing/temporary-folder";
import { testContext } from "@/server/testing/test-context";
import { restoreBackup } from "./restore-backup";
import { readAllRows } from "./testing/read-all-rows";
import { writeBackup } from "./write-backup";

const newFile = (name = "console.backup.gz") => path.join(temporaryFolder(), name);

async function backedUp() {
  const world = await consoleOnSandbox();
  const { context, organization, call } = world;
  await world.addEndpoint("500");
  const data = { title: "Kartīte \u2028 \0" };
  await call("POST", "/sandbox/events", {
    type: "card.updated",
    object: { type: "card", id: "c1" },
    data,
  });
  await world.publish();
  await world.fastForward(4 * 86_400);
  await syncUntilSettled(context, organization);
  await context.db.user.create({
    data: { email: "owner@example.com", isOwner: true, createdAt: 0.5 },
  });
  const file = newFile();
  await writeBackup(context.settings.databaseUrl, file);
  return { ...world, file };
}

async function tablesOf(url) {
  const connection = await connectRaw(url, "exclusive");
  return connection.tables().finally(connection.close);
}

test("a backup moves every row to SQLite and back, where search and new rows work", async () => {
  const { context, organization, file } = await backedUp();
  const [stopover, second, databaseUrl] = [
    `file:${newFile("stopover.db")}`,
    newFile(),
    await emptyDatabase(),
  ];

  await restoreBackup(file, stopover);
  await writeBackup(stopover, second);
  await restoreBackup(second, databaseUrl);

  const restored = await testContext({ databaseUrl });
  const rows = await readAllRows(context.db);
  expect(rows.Attempt).toHaveLength(10);
  expect(await readAllRows(restored.db)).toEqual(rows);
  const search = await findByWords({ ...restored, organization }, "kartite");
  expect((await seekPage({}, search)).rows).toHaveLength(1);
  expect(
    await restored.db.user.create({ data: { email: "new@example.com", createdAt: 1 } }),
  ).toMatchObject({ id: 2 });
  await restored.db.organization.deleteMany();
  expect(await restored.db.delivery.count()).toBe(0);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a backup holds one moment, though rows are written while it is made", async () => {
  const { context } = await backedUp();
  const connection = await connectRaw(context.settings.databaseUrl, "snapshot");
  await connection.tables();

  await context.db.user.create({ data: { email: "later@example.com", createdAt: 1 } });

  expect(await connection.select(`SELECT email FROM "User"`)).toEqual([
    { email: "owner@example.com" },
  ]);
  await connection.close();
});

test("a database with data is refused, and so is a name that is taken", async () => {
  const { context, file } = await backedUp();
  const { databaseUrl } = context.settings;
  const before = await readAllRows(context.db);

  await expect(restoreBackup(file, databaseUrl)).rejects.toThrow(/There is data in .* already/);
  await expect(writeBackup(databaseUrl, file)).rejects.toThrow(/exists already/);

  expect(await readAllRows(context.db)).toEqual(before);
  expect(readdirSync(path.dirname(file))).toEqual([path.basename(file)]);
});

test("a backup that is cut off, damaged or from a newer release changes nothing", async () => {
  const { file } = await backedUp();
  const whole = readFileSync(file);
  const lines = gunzipSync(whole).toString().trimEnd().split("\n");
  const packed = (kept) => gzipSync(`${kept.join("\n")}\n`);
  const header = JSON.parse(lines[0]);
  const newer = {
    ...header,
    migrations: [...header.migrations, { name: "9999-later.sql", checksum: "" }],
  };
  const wrongChecksum = Buffer.from(whole);
  wrongChecksum[whole.length - 6] ^= 1;
  const databaseUrl = await emptyDatabase();

  for (const [bytes, message] of [
    [Buffer.alloc(0), /not a backup/],
    [Buffer.from("SQLite format 3"), /not a backup/],
    [whole.subarray(0, whole.length / 2), /cut off/],
    [whole.subarray(0, -1), /cut off/],
    [wrongChecksum, /cut off/],
    [packed(lines.slice(0, -1)), /cut off/],
    [packed(lines.toSpliced(1, 1)), /cut off/],
    [packed(lines.with(0, JSON.stringify(newer))), /newer release/],
  ]) {
    writeFileSync(file, bytes);
    await expect(restoreBackup(file, databaseUrl)).rejects.toThrow(message);
    expect(await tablesOf(databaseUrl)).toEqual([]);
  }
});
