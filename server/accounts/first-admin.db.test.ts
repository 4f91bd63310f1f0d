import { expect, test } from "vitest";
import { DAY } from "@/domain/time";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { addUser } from "./add-user";
import { completeSetup, isSetupToken } from "./complete-setup";
import { prepareFirstAdmin } from "./prepare-first-admin";
import { signInWithPassword } from "./sign-in-with-password";
import { from, PASSWORD } from "./testing/test-team";

const ada = { email: "ada@example.com", password: PASSWORD };

const printedToken = async (context) =>
  new URL((await prepareFirstAdmin(context)).setupUrl).searchParams.get("token");

test("replicas that start together make one admin, and later starts leave it alone", async () => {
  const context = await testContext({ admin: ada });
  await addOrganization(context, "key");
  const replica = await testContext(context.settings);

  await Promise.all([context, replica].map(prepareFirstAdmin));
  context.settings.admin = { ...ada, password: "changed in the environment" };
  await prepareFirstAdmin(context);

  expect(await context.db.user.findMany({ include: { memberships: true } })).toMatchObject([
    { email: ada.email, isOwner: true, memberships: [{ role: "admin" }] },
  ]);
  expect((await signInWithPassword(context, ada, from())).ok).toBe(true);
});

test("a short ADMIN_PASSWORD stops the start", async () => {
  const context = await testContext({ admin: { ...ada, password: "short" } });

  await expect(prepareFirstAdmin(context)).rejects.toThrow("ADMIN_PASSWORD: Use at least 8");
});

test("of many setups at once, with the links of two replicas, one makes an admin", async () => {
  const context = await testContext();
  const replicas = [context, await testContext(context.settings)];
  const tokens = await Promise.all(replicas.map(printedToken));

  const results = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((each) => {
      const input = { token: tokens[each % 2], email: `${each}@example.com`, password: PASSWORD };
      return completeSetup(replicas[each % 2], input, from());
    }),
  );

  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await context.db.user.findMany()).toMatchObject([
    { email: `${results.findIndex(({ ok }) => ok)}@example.com` },
  ]);
});

test("a setup link ends after a day, or when there is a user", async () => {
  const context = await testContext();
  const token = await printedToken(context);

  expect(await isSetupToken(context, token)).toBe(true);
  expect(await isSetupToken(context, token.slice(1))).toBe(false);
  expect(await isSetupToken({ ...context, now: () => Date.now() + DAY }, token)).toBe(false);
  await addUser(context, ada);
  expect((await completeSetup(context, { ...ada, token }, from())).ok).toBe(false);
});
