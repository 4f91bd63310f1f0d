import { expect, test } from "vitest";
import { MINUTE } from "@/domain/time";
import { testContext } from "@/server/testing/test-context";
import { resetPassword } from "./reset-password";
import { signInWithPassword } from "./sign-in-with-password";
import { from, OWNER, PASSWORD, testTeam } from "./testing/test-team";
import { browserMark, countGuess } from "./throttle";

const WRONG = "The e-mail address or the password is wrong.";
const THROTTLED = "Too many wrong passwords. Try again in 15 minutes.";

const times = (count, run) => Promise.all(Array.from({ length: count }, (_, each) => run(each)));
const allowed = (guesses) => guesses.filter(({ ok }) => ok).length;

test.each([OWNER, "P@ssword-in-the-wrong-field"])(
  "of 16 parallel guesses at %s on two replicas, 10 are checked",
  async (email) => {
    const { context } = await testTeam();
    const replicas = [context, { ...(await testContext(context.settings)), now: context.now }];

    const results = await times(16, (each) =>
      signInWithPassword(replicas[each % 2], { email, password: `guess ${each}` }, from()),
    );

    expect(results.map(({ failure }) => failure.message).sort()).toEqual([
      ...Array(10).fill(WRONG),
      ...Array(6).fill(THROTTLED),
    ]);
    const entries = await context.db.auditEntry.findMany({ where: { outcome: "refused" } });
    expect(entries).toHaveLength(11);
    expect(JSON.stringify([entries, await context.db.guessCounter.findMany()])).not.toContain(
      "P@ss",
    );
  },
);

test("one address locks only itself out of an account, and only for 15 minutes", async () => {
  const { context, clock, signIn } = await testTeam();
  await times(60, () => countGuess(context, OWNER, from("198.51.100.1")));

  expect((await signIn(OWNER, PASSWORD, from("198.51.100.1"))).failure.message).toBe(THROTTLED);
  expect((await signIn()).ok).toBe(true);
  clock.now += 15 * MINUTE;
  expect((await signIn(OWNER, PASSWORD, from("198.51.100.1"))).ok).toBe(true);
});

test("one IPv6 network gets 50 guesses over all accounts", async () => {
  const { context } = await testTeam();

  const guesses = await times(55, (each) =>
    countGuess(context, `${each}@example.com`, from(`2001:db8::${each + 1}`)),
  );

  expect(allowed(guesses)).toBe(50);
});

test("many addresses get 50 guesses at an account, and cannot lock out its known browser", async () => {
  const { context, signIn } = await testTeam();
  const marked = (email) => from("192.0.2.1", browserMark(context, email));

  expect(
    allowed(await times(55, (each) => countGuess(context, OWNER, from(`198.51.100.${each}`)))),
  ).toBe(50);

  expect((await signIn(OWNER, PASSWORD, marked("eve@example.com"))).failure.message).toBe(
    THROTTLED,
  );
  expect((await signIn(OWNER, PASSWORD, marked(OWNER))).ok).toBe(true);
  expect(allowed(await times(12, () => countGuess(context, OWNER, marked(OWNER))))).toBe(10);

  await resetPassword(context, { email: OWNER, password: PASSWORD });
  expect((await signIn()).ok).toBe(true);
});

test("right passwords are not counted", async () => {
  const { signIn } = await testTeam();

  for (let each = 0; each < 11; each++) expect((await signIn()).ok).toBe(true);
});
