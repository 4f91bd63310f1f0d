import { expect, test } from "vitest";
import { Scheduler } from "./scheduler";

const failure = { kind: "server-error", message: "500", outcomeUnknown: false };

function setUp(slots) {
  const calls = [];
  const scheduler = new Scheduler(slots, (error) => calls.push(error.message));
  const ask = (key, reason, steps = ["called"]) =>
    scheduler.request(key, reason, async function* () {
      for (const step of steps) {
        calls.push(key);
        yield typeof step === "function" ? await step() : step;
      }
    });
  const cycle = async () => {
    scheduler.open();
    await scheduler.idle();
    return calls.splice(0);
  };
  return { scheduler, calls, ask, cycle };
}

test("people go first, then changes, and one call of background work beside them", async () => {
  const { ask, cycle } = setUp(4);
  for (const reason of ["history", "first", "new-events", "changed", "watched", "followed"]) {
    ask(reason, reason);
  }
  expect((await cycle()).slice(0, 4)).toEqual(["followed", "watched", "first", "changed"]);
});

test("a followed endpoint does not wait for calls in flight, and they stay within the slots", async () => {
  const { scheduler, calls, ask } = setUp(2);
  const hang = () => new Promise(() => {});
  for (const key of ["a", "b", "c"]) ask(key, "history", [hang]);
  scheduler.open();
  ask("person", "followed");
  await expect.poll(() => calls).toEqual(["a", "b", "person"]);
});

test("a long reading lets a short one of its kind go in between", async () => {
  const { ask, cycle } = setUp(1);
  ask("long", "changed", Array(50).fill("called"));
  ask("short", "changed");
  expect((await cycle()).indexOf("short")).toBe(5);
});

test("a reading asked for again while it runs is repeated, as it may have read too early", async () => {
  const { scheduler, calls } = setUp(1);
  async function* read(reason) {
    calls.push(reason);
    if (reason === "sweep") scheduler.request("a", "followed", read);
    yield "called";
  }
  scheduler.request("a", "sweep", read);
  scheduler.open();
  await expect.poll(() => calls).toEqual(["sweep", "followed"]);
});

test("a failing task rests ever longer, and is tried at once when an outage ends", async () => {
  const { scheduler, ask, cycle } = setUp(1);
  ask("a", "changed", Array(9).fill(failure));
  const tries = [];
  for (let i = 0; i < 8; i++) tries.push((await cycle()).length);
  expect(tries).toEqual([1, 1, 0, 1, 0, 0, 1, 0]);
  scheduler.halt();
  expect(await cycle()).toEqual(["a"]);
});
