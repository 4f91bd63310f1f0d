import { expect, onTestFinished, test } from "vitest";
import { DAY } from "@/domain/time";
import { startMailServer } from "@/server/mail/testing/start-mail-server";
import { from, OWNER, PASSWORD, testTeam } from "../testing/test-team";
import { acceptInvitation } from "./accept-invitation";
import { changeRole } from "./change-role";
import { inviteMember } from "./invite-member";
import { readTeam } from "./read-team";
import { removeMember } from "./remove-member";
import { revokeInvitation } from "./revoke-invitation";

const ADA = "ada@example.com";
const EVE = "eve@example.com";

const accept = ({ context }, token, password = PASSWORD, userId) =>
  acceptInvitation(context, { token, password }, from(), userId);

test("a link makes one member, however many open it at once", async () => {
  const team = await testTeam();
  const token = await team.invite(ADA, "operator");
  expect((await accept(team, token, "short")).failure.fields).toHaveProperty("password");

  const passwords = ["first password", "second password", "third password"];
  const results = await Promise.all(passwords.map((password) => accept(team, token, password)));

  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await team.rolesOf(ADA)).toEqual({ default: "operator" });
  expect((await team.signIn(ADA, passwords[results.findIndex(({ ok }) => ok)])).ok).toBe(true);
});

test("a link ends when it is replaced, revoked or 7 days old", async () => {
  const team = await testTeam();
  const replaced = await team.invite(ADA, "admin");
  const revoked = await team.invite(ADA);
  expect((await accept(team, replaced)).ok).toBe(false);
  await revokeInvitation(await team.scopeOf(), { email: ADA });
  expect((await accept(team, revoked)).ok).toBe(false);
  const old = await team.invite(ADA);
  team.clock.now += 7 * DAY;
  expect((await accept(team, old)).ok).toBe(false);
});

test("another organization's admin gains nothing by inviting an existing account", async () => {
  const team = await testTeam();
  await team.add(ADA, "admin");
  await team.add(EVE, "admin", "staging");
  const eve = await team.scopeOf(EVE, "staging");
  const token = await team.invite(ADA, "viewer", eve);

  expect((await accept(team, token, "eve's choice", eve.actor.userId)).ok).toBe(false);
  expect((await team.signIn(ADA, "eve's choice")).ok).toBe(false);
  expect((await removeMember(eve, { email: ADA })).failure.kind).toBe("not-found");
  expect((await changeRole(eve, { email: ADA, role: "viewer" })).failure.kind).toBe("not-found");

  expect(await team.whoIs((await accept(team, token)).value.token)).toBe(ADA);
  await removeMember(eve, { email: ADA });
  expect(await team.rolesOf(ADA)).toEqual({ default: "admin" });
  expect((await team.signIn(ADA)).ok).toBe(true);
});

test("an account made through one organization's link joins no other without that one's link", async () => {
  const team = await testTeam();
  const intended = await team.invite(ADA, "admin");
  await accept(team, await team.invite(ADA, "viewer", await team.scopeOf(OWNER, "staging")));

  expect((await team.add(ADA, "admin")).failure.message).toMatch("joined by an invitation link");
  expect(await team.rolesOf(ADA)).toEqual({ staging: "viewer" });
  const { userId } = (await team.scopeOf(ADA, "staging")).actor;
  expect((await accept(team, intended, "", userId)).value).toMatchObject({
    org: "default",
    token: null,
  });
});

test("the last admin can neither leave nor step down", async () => {
  const team = await testTeam();
  const scope = await team.scopeOf();
  await team.invite(ADA, "admin");

  expect((await removeMember(scope, { email: OWNER })).failure.message).toMatch("needs an admin");
  expect((await changeRole(scope, { email: OWNER, role: "operator" })).ok).toBe(false);
  expect(await team.rolesOf(OWNER)).toMatchObject({ default: "admin" });
  expect(await scope.db.auditEntry.count({ where: { outcome: "refused" } })).toBe(2);
});

test("of two admins who remove each other at once, one stays", async () => {
  const team = await testTeam();
  await team.add(ADA, "admin");
  const [owner, ada] = [await team.scopeOf(), await team.scopeOf(ADA)];

  await Promise.all([removeMember(owner, { email: ADA }), removeMember(ada, { email: OWNER })]);

  expect((await readTeam(owner)).members).toMatchObject([{ role: "admin" }]);
});

test.each([
  ["removed", removeMember],
  ["demoted", changeRole],
])("an admin who is %s cannot come back by a link of their own", async (_, change) => {
  const team = await testTeam();
  await team.add(EVE, "admin");
  const eve = await team.scopeOf(EVE);
  const token = await team.invite("spare@example.com", "admin", eve);

  await change(await team.scopeOf(), { email: EVE, role: "viewer" });

  expect((await accept(team, token)).ok).toBe(false);
  expect((await inviteMember(eve, { email: ADA, role: "admin" })).ok).toBe(false);
});

test("only admins see invitations, and a member is not invited again", async () => {
  const team = await testTeam();
  await team.add(ADA, "operator");
  await team.invite(EVE);
  const owner = await team.scopeOf();

  expect((await readTeam(owner)).invitations).toMatchObject([{ email: EVE, invitedBy: OWNER }]);
  expect((await readTeam(await team.scopeOf(ADA))).invitations).toEqual([]);
  expect((await inviteMember(owner, { email: ADA, role: "admin" })).failure.fields).toEqual({
    email: "ada@example.com is a member already.",
  });
});

test("when the mail is refused, the admin is told, and still has the link", async () => {
  const mailServer = await startMailServer();
  onTestFinished(mailServer.close);
  mailServer.refusal = "No such mailbox";
  const team = await testTeam({ smtpUrl: mailServer.url });

  const { value } = await inviteMember(await team.scopeOf(), { email: ADA, role: "viewer" });

  expect(value.mail).toEqual({
    kind: "failed",
    message: expect.stringContaining("No such mailbox"),
  });
  expect((await accept(team, new URL(value.url).searchParams.get("token"))).ok).toBe(true);
});
