import fc from "fast-check";
import { expect, test } from "vitest";
import { alerting, trouble } from "./testing/alerting";

const reasonsOf = {
  young: [],
  failing: ["failing"],
  behind: ["failing", "behind"],
  paused: ["behind", "paused"],
  disabled: ["disabled"],
};

const steps = fc.array(
  fc.record({
    id: fc.constantFrom(..."abcdef"),
    state: fc.constantFrom("well", "well", "exhausted", ...Object.keys(reasonsOf)),
    cause: fc.constantFrom("server-error", "timeout"),
    minutes: fc.oneof(fc.nat(6), fc.nat(80)),
  }),
  { minLength: 1, maxLength: 25, size: "max" },
);

/** Plays the steps, calling `after` with the run, the step and what was said of it at once. */
function play(script, after = () => {}) {
  const run = alerting();
  const troubles = new Map();
  for (const step of script) {
    const { id, state, cause, minutes } = step;
    const fields = { cause, host: id < "d" ? "one.example" : "two.example" };
    const left = { ...fields, stuck: false, exhaustedAt: run.now };
    if (state === "well") troubles.delete(id);
    else if (state === "exhausted") troubles.set(id, trouble(id, [], left));
    else troubles.set(id, trouble(id, reasonsOf[state], fields));
    after(run, step, run.see({ troubles: [...troubles.values()] }));
    run.wait(minutes);
  }
  return run;
}

const holds = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 7, numRuns: 60 });
const lastWordOn = (run, id) => run.said.findLast(({ names }) => names.includes(id));

test("gathered messages are at least an hour apart", () => {
  holds(steps, (script) => {
    const times = play(script).said.flatMap(({ kind, minute }) =>
      kind === "update" ? minute : [],
    );
    expect(times.filter((minute, index) => minute - times[index - 1] < 60)).toEqual([]);
  });
});

test("deciding again at the same moment, as after a restart, says nothing more", () => {
  holds(steps, (script) => void play(script, (run) => expect(run.see()).toEqual([])));
});

test("trouble that lasts is told within two hours, and then never repeated", () => {
  holds(steps, (script) => {
    const run = play(script);
    run.wait(125);
    for (const { endpointId, reasons } of run.situation.troubles) {
      if (reasons.length > 0) expect(lastWordOn(run, endpointId).kind).toMatch(/alert|update/);
    }
    run.wait(60);
    expect(run.wait(120)).toEqual([]);
  });
});

test("a host's first trouble is told at once", () => {
  holds(steps, (script) => {
    const troubled = new Set();
    play(script, (_, { id, state }, messages) => {
      if (state === "well" || state === "young") return;
      if (!troubled.has(id < "d")) expect(messages).toMatchObject([{ kind: "alert", names: [id] }]);
      troubled.add(id < "d");
    });
  });
});

test("whatever was alerted gets an all-clear in the end, and is then forgotten", () => {
  holds(steps, (script) => {
    const run = play(script);
    run.see({ troubles: [] });
    run.wait(125);
    for (const id of new Set(run.said.flatMap(({ names }) => names))) {
      expect(lastWordOn(run, id).kind).toBe("all-clear");
    }
    expect(run.memory().troubles).toMatchObject({ episodes: [], cleared: [] });
  });
});

test("no all-clear comes within five minutes of an endpoint's being stuck", () => {
  holds(steps, (script) => {
    const stuckUntil = [];
    let minute = 0;
    const states = new Map();
    for (const { id, state, minutes } of script) {
      states.set(id, state);
      const stuck = [...states].filter(([, word]) => word in reasonsOf);
      stuckUntil.push(...stuck.map(([name]) => ({ name, from: minute, until: minute + minutes })));
      minute += minutes;
    }
    for (const { names, minute: at } of play(script).said.filter(
      ({ kind }) => kind === "all-clear",
    )) {
      const recent = stuckUntil.filter(({ from, until }) => from < at && until > at - 5);
      expect(recent.filter(({ name }) => names.includes(name))).toEqual([]);
    }
  });
});

test("however 50 endpoints of one host fail, two hours bring at most three messages", () => {
  const outage = fc.record({ start: fc.nat(110), pausedAfter: fc.nat(400) });
  const outages = fc.array(outage, { minLength: 50, maxLength: 50 });
  const check = (all) => {
    const run = alerting();
    for (let minute = 0; minute < 120; minute++) {
      run.situation.troubles = all.flatMap(({ start, pausedAfter }, index) => {
        const age = minute - start;
        const state =
          age < 6 ? "young" : age > pausedAfter ? "paused" : age < 15 ? "failing" : "behind";
        return age < 0 ? [] : trouble(`e${index}`, reasonsOf[state]);
      });
      run.wait(1);
    }
    expect(run.said.length).toBeGreaterThan(0);
    expect(run.said.length).toBeLessThanOrEqual(3);
  };
  fc.assert(fc.property(outages, check), { seed: 7, numRuns: 20 });
});
