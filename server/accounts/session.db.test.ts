import { expect, test } from "vitest";
import { DAY } from "@/domain/time";
import { changePassword } from "./change-password";
import { endSignIns } from "./end-sign-ins";
import { readAccount } from "./read-account";
import { resetPassword } from "./reset-password";
import { findSession, startSession } from "./session";
import { from, OWNER, PASSWORD, testTeam } from "./testing/test-team";

async function signedIn(team, email = OWNER) {
  const { value: token } = await team.signIn(email);
  const { sessionId } = await findSession(team.context, token);
  return { token, sessionId, actor: (await team.scopeOf(email)).actor, visitor: from() };
}

test("a sign-in ends after 7 idle days, and after 30 however much it is used", async () => {
  const team = await testTeam();
  const [idle, busy] = [await signedIn(team), await signedIn(team)];

  for (let day = 1; day < 30; day++) {
    team.clock.now += DAY;
    expect(await team.whoIs(busy.token)).toBe(OWNER);
    if (day === 7) expect(await team.whoIs(idle.token)).toBeNull();
  }
  expect((await readAccount(team.context, busy)).value.signIns).toHaveLength(1);
  team.clock.now += DAY;
  expect(await team.whoIs(busy.token)).toBeNull();
});

test("what the database holds of a sign-in does not open it", async () => {
  const team = await testTeam();
  await team.signIn();

  expect(await team.whoIs((await team.context.db.session.findFirst()).id)).toBeNull();
});

test("one can end one's own sign-ins, and no one else's", async () => {
  const team = await testTeam();
  await team.add("ada@example.com", "viewer");
  const ada = await signedIn(team, "ada@example.com");
  const own = [await signedIn(team), await signedIn(team), await signedIn(team)];
  const live = () =>
    Promise.all([ada, ...own].map(async ({ token }) => !!(await team.whoIs(token))));

  await endSignIns(team.context, own[0], { which: ada.sessionId });
  await endSignIns(team.context, own[0], { which: own[1].sessionId });
  expect(await live()).toEqual([true, true, false, true]);
  await endSignIns(team.context, own[0], { which: "others" });
  expect(await live()).toEqual([true, true, false, false]);
});

test("a new password needs the current one, and ends every other sign-in", async () => {
  const team = await testTeam();
  const [here, elsewhere] = [await signedIn(team), await signedIn(team)];
  const change = (current) =>
    changePassword(team.context, here, { current, password: "pārmaiņas" });

  expect((await change("a guess")).failure.fields).toHaveProperty("current");
  expect(await change(PASSWORD)).toEqual({ ok: true, value: { ended: 1 } });

  expect([await team.whoIs(here.token), await team.whoIs(elsewhere.token)]).toEqual([OWNER, null]);
  expect((await team.signIn()).ok).toBe(false);
  expect((await team.signIn(OWNER, "pārmaiņas".normalize("NFD"))).ok).toBe(true);
});

test("a reset ends every sign-in, even one whose password was being checked", async () => {
  const team = await testTeam();
  const { token } = await signedIn(team);
  const checked = await team.context.db.user.findFirst();

  await resetPassword(team.context, { email: OWNER, password: "another password" });

  expect(await team.whoIs(token)).toBeNull();
  expect(await startSession(team.context, checked, "password", from())).toBeNull();
  const where = { action: "account.reset-password", organization: { slug: "default" } };
  expect(await team.context.db.auditEntry.count({ where })).toBe(1);
});

test("turning passwords off refuses them, and the sign-ins made with them", async () => {
  const team = await testTeam();
  const { token } = await signedIn(team);

  team.context.settings.passwordSignIn = false;

  expect(await team.whoIs(token)).toBeNull();
  expect((await team.signIn()).failure.message).toMatch("Passwords are turned off");
});
