import { expect, test } from "vitest";
import { testContext } from "../testing/test-context";

const link = (tokenHash) => ({ data: { tokenHash, expiresAt: 1 } });

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

test("a write from outside a transaction survives that transaction's rollback", async () => {
  const { db } = await testContext();
  await db.setupLink.create(link("warm-up"));
  let outside;

  const doomed = db.$transaction(async (tx) => {
    await tx.setupLink.create(link("inside"));
    outside = db.setupLink.create(link("outside")).then(() => "acknowledged");
    // Gives the outside write every chance to run first.
    for (let i = 0; i < 20; i++) await tx.setupLink.count().then(() => new Promise(setImmediate));
    throw new Error("roll back");
  });

  await expect(doomed).rejects.toThrow("roll back");
  expect(await outside).toBe("acknowledged");
  const kept = await db.setupLink.findMany({ orderBy: { tokenHash: "asc" } });
  expect(kept.map((row) => row.tokenHash)).toEqual(["outside", "warm-up"]);
});

test("transactions that read and then write all succeed beside another connection's", async () => {
  const first = await testContext();
  const second = await testContext(first.settings);

  await Promise.all(
    Array.from({ length: 40 }, (_, i) =>
      (i % 2 ? first : second).db.$transaction(async (tx) => {
        await tx.setupLink.count();
        await new Promise(setImmediate);
        await tx.setupLink.create(link(String(i)));
      }),
    ),
  );

  expect(await first.db.setupLink.count()).toBe(40);
});

test("reads are answered while a write waits for another connection's lock", async () => {
  const web = await testContext();
  const worker = await testContext(web.settings);
  const [locked, done] = [gate(), gate()];
  const holding = worker.db.$transaction(async (tx) => {
    await tx.setupLink.create(link("worker"));
    locked.open();
    await done.opened;
  });
  await locked.opened;

  const waiting = web.db.setupLink.upsert({
    where: { tokenHash: "worker" },
    create: link("worker").data,
    update: { tokenHash: "web" },
  });
  const written = waiting.then((row) => row.tokenHash);
  expect(await web.db.setupLink.count()).toBe(0);

  done.open();
  await holding;
  expect(await written).toBe("web");
});

test("a transaction that times out is rolled back, and the database goes on", async () => {
  const { db } = await testContext();
  await db.setupLink.count();

  const slow = db.$transaction(
    async (tx) => {
      await tx.setupLink.create(link("slow"));
      for (;;) await tx.setupLink.count().then(() => new Promise(setImmediate));
    },
    { timeout: 50 },
  );

  await expect(slow).rejects.toThrow(/expired|timeout/);
  expect(await db.setupLink.count()).toBe(0);
});

test("deleting a row deletes the rows that depend on it", async () => {
  const { db } = await testContext();
  const session = {
    id: "s",
    method: "password",
    createdAt: 1,
    lastSeenAt: 1,
    address: "",
    userAgent: "",
  };
  await db.user.create({
    data: { email: "a@example.com", createdAt: 1, sessions: { create: session } },
  });

  await db.user.deleteMany();

  expect(await db.session.count()).toBe(0);
});
