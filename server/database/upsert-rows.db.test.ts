import { expect, test } from "vitest";
import { testContext } from "../testing/test-context";
import { upsertRows } from "./upsert-rows";

const organization = (slug, name = slug) => ({
  slug,
  name,
  kind: "sursa",
  sealedKey: "",
  sursaOrgId: null,
  createdAt: 1_790_000_000_123,
});

test("new rows are inserted, and known ones keep their id and unnamed columns", async () => {
  const { db } = await testContext();
  const known = await db.organization.create({ data: { ...organization("a"), sursaOrgId: "o" } });
  const { sursaOrgId: _, ...renamed } = organization("a", "'); -- ? $1 ā");

  const returned = await upsertRows(
    db,
    "Organization",
    ["slug"],
    [renamed, { ...renamed, slug: "b" }],
    {
      returning: ["id", "slug", "createdAt"],
    },
  );

  expect(returned).toHaveLength(2);
  expect(returned).toContainEqual({ id: known.id, slug: "a", createdAt: 1_790_000_000_123 });
  expect(await db.organization.findMany({ orderBy: { slug: "asc" } })).toMatchObject([
    { ...known, name: "'); -- ? $1 ā" },
    { slug: "b", sursaOrgId: null },
  ]);
});

test("more rows than fit in a statement are all written and returned", async () => {
  const { db } = await testContext();
  const rows = Array.from({ length: 1234 }, (_, i) => ({
    email: `${i}@example.com`,
    isOwner: i % 2 === 0,
    createdAt: i,
  }));

  const returned = await db.$transaction((tx) =>
    upsertRows(tx, "User", ["email"], rows, { returning: ["id"] }),
  );

  expect(new Set(returned.map((row) => row.id)).size).toBe(1234);
  expect(await db.user.findMany({ orderBy: { createdAt: "asc" } })).toMatchObject(rows);
});

test("of two rows with one key, the last wins", async () => {
  const { db } = await testContext();

  const rows = [organization("a", "first"), organization("a", "last")];
  expect(await upsertRows(db, "Organization", ["slug"], rows)).toEqual([]);

  expect(await db.organization.findMany()).toMatchObject([{ name: "last" }]);
});

test("a row that is all key is returned even when it exists", async () => {
  const { db } = await testContext();
  const rows = [{ id: 1 }];
  await db.sandboxRemoval.createMany({ data: rows });

  const returned = await upsertRows(db, "SandboxRemoval", ["id"], rows, { returning: ["id"] });
  expect(returned.map(({ id }) => Number(id))).toEqual([1]);
});
