import { expect, test } from "vitest";
import { DAY } from "@/domain/time";
import { acceptInvitation } from "./members/accept-invitation";
import { removeMember } from "./members/remove-member";
import { signInWithProvider } from "./sign-in-with-provider";
import { from, OWNER, PASSWORD, testTeam } from "./testing/test-team";

const ADA = "ada@example.com";

const arrive = ({ context }, claims = {}) =>
  signInWithProvider(
    context,
    {
      issuer: "https://login.example.com/",
      subject: "1",
      email: ADA,
      emailVerified: true,
      ...claims,
    },
    from(),
  );

test("only a verified address with an open invitation gets in", async () => {
  const team = await testTeam();
  expect((await arrive(team)).failure).toBe("uninvited");
  await team.invite(ADA);
  team.clock.now += 7 * DAY;
  expect((await arrive(team)).failure).toBe("uninvited");

  await team.invite(ADA, "operator");
  for (const emailVerified of [false, "false", undefined]) {
    expect((await arrive(team, { emailVerified })).failure).toBe("unverified");
  }
  expect(await team.whoIs((await arrive(team, { email: "Ada@Example.com" })).value)).toBe(ADA);
  expect(await team.rolesOf(ADA)).toEqual({ default: "operator" });
  const refusals = { action: "account.sign-in", outcome: "refused" };
  expect(await team.context.db.auditEntry.count({ where: refusals })).toBe(5);
});

test("after the first time the subject decides, not the address", async () => {
  const team = await testTeam();
  await team.invite(ADA);
  await arrive(team);

  expect(await team.whoIs((await arrive(team, { email: OWNER })).value)).toBe(ADA);
  expect((await arrive(team, { subject: "2" })).failure).toBe("other-identity");
  const elsewhere = { issuer: "https://other.example.com/", email: "eve@example.com" };
  expect((await arrive(team, elsewhere)).failure).toBe("uninvited");
});

test("a removed member does not get back in", async () => {
  const team = await testTeam();
  await team.invite(ADA);
  await arrive(team);
  await removeMember(await team.scopeOf(), { email: ADA });

  expect((await arrive(team)).failure).toBe("uninvited");
});

test("whoever took an address through a link loses the account when its owner arrives", async () => {
  const team = await testTeam();
  const token = await team.invite(ADA, "viewer", await team.scopeOf(OWNER, "staging"));
  const squatter = await acceptInvitation(team.context, { token, password: PASSWORD }, from());
  await team.invite(ADA, "admin");

  await arrive(team);

  expect(await team.rolesOf(ADA)).toEqual({ default: "admin", staging: "viewer" });
  expect(await team.whoIs(squatter.value.token)).toBeNull();
  expect((await team.signIn(ADA)).ok).toBe(false);
});

test("the first admin keeps their password beside single sign-on", async () => {
  const team = await testTeam();

  expect(await team.whoIs((await arrive(team, { email: OWNER })).value)).toBe(OWNER);
  expect((await team.signIn()).ok).toBe(true);
});
