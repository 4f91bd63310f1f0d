// See docs/faults.md. FAULT_ROUNDS and FAULT_SEED choose how many rounds are played, and which.
import { expect, test } from "@playwright/test";
import { MINUTE } from "@/domain/time";
import { checkRound } from "./faults/check-round";
import { planRounds, sursaFaults } from "./faults/plan-rounds";
import { playRound } from "./faults/play-round";
import { startWorld } from "./faults/start-world";

const rounds = Number(process.env.FAULT_ROUNDS ?? 3);
const seed = process.env.FAULT_SEED ?? "1";

/** Much of a round is waiting out a lease or a timeout, so several consoles play side by side. */
const MOST_CONSOLES = 5;

for (const database of ["SQLite", "PostgreSQL"]) {
  test(`on ${database}, no fault loses or repeats anything`, async ({}, info) => {
    test.setTimeout(5 * MINUTE + rounds * MINUTE);
    const plans = planRounds(seed, rounds);
    const figures = {};
    const count = (name, more = 1) => (figures[name] = (figures[name] ?? 0) + more);

    async function play() {
      const world = await startWorld(database);
      try {
        for (let plan; (plan = plans.shift());) {
          await test.step(`round ${plan.number} of seed ${seed}`, async () => {
            await checkRound(world, await playRound(world, plan, count), count);
            if (count("rounds") % 5 === 0) console.log(`${figures.rounds} rounds have passed.`);
          });
        }
      } catch (error) {
        plans.length = 0;
        await info.attach("console", { body: world.app.output });
        throw error;
      } finally {
        await world.close();
      }
    }
    const played = await Promise.allSettled(
      Array.from({ length: Math.min(rounds, MOST_CONSOLES) }, play),
    );
    console.table(Object.fromEntries(Object.entries(figures).sort()));
    for (const { status, reason } of played) if (status === "rejected") throw reason;

    // A console that did nothing, or was never hit, would pass every other check.
    for (const { kind } of sursaFaults) expect(figures[`Sursa: ${kind}`], kind).toBeGreaterThan(0);
    expect(figures["actions: acknowledged"]).toBeGreaterThan(rounds);
    expect(figures["job items: accepted"]).toBeGreaterThan(0.8 * figures["job items"]);
  });
}
