import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../time";
import { judgeSight } from "./decide-sight";
import { alerting, endpoint, START, trouble } from "./testing/alerting";

const gist = (messages) => messages.map(({ minute, kind, names }) => `${minute} ${kind} ${names}`);
const exhausted = (id, exhaustedAt) => trouble(id, [], { stuck: false, exhaustedAt });

describe("a first sync", () => {
  test("sends one summary, once every endpoint is read", () => {
    const troubles = [trouble("a", ["paused"]), trouble("b", []), exhausted("c", START - DAY)];
    const endpoints = [endpoint("d", { overlap: { endsAt: START + 3 * MINUTE + HOUR } })];
    const run = alerting({ allRead: false, troubles, endpoints });
    run.wait(3);
    run.see({ allRead: true });
    run.wait(200);
    expect(gist(run.said)).toEqual(["3 summary a,c,d"]);
  });

  test("says nothing when all is well, nor of exhaustions that it finds in old history", () => {
    const run = alerting();
    run.see({ troubles: [exhausted("a", START - DAY)] });
    run.wait(120);
    run.see({ troubles: [] });
    run.wait(120);
    expect(run.said).toEqual([]);
  });
});

describe("trouble", () => {
  test("alerts at once when it is new: on another host, or with another cause", () => {
    const run = alerting();
    const troubles = [trouble("a"), trouble("b", ["behind"], { host: "other.example" })];
    troubles.push(trouble("c", ["failing"], { cause: "tls" }), trouble("d"));
    for (const count of [1, 2, 3, 4]) run.see({ troubles: troubles.slice(0, count) });
    run.wait(200);
    expect(gist(run.said)).toEqual(["0 alert a", "0 alert b", "0 alert c", "60 update d"]);
  });

  test("escalates after an hour, or sooner for a pause, but never twice in an hour", () => {
    const run = alerting();
    run.see({ troubles: [trouble("a")] });
    run.wait(9);
    run.see({ troubles: [trouble("a", ["failing", "behind"])] });
    run.wait(111);
    run.see({ troubles: [trouble("a", ["failing", "behind", "pause-near"])] });
    run.wait(10);
    run.see({ troubles: [trouble("a", ["behind", "paused"], { exhaustedAt: run.now })] });
    run.wait(300);
    expect(gist(run.said)).toEqual(["0 alert a", "60 update a", "120 update a", "180 update a"]);
  });

  test("waits for sync to read its cause, but for no more than a minute", () => {
    const run = alerting();
    run.see({ troubles: [trouble("a", ["failing"], { cause: "unknown", unread: true })] });
    run.wait(5);
    expect(gist(run.said)).toEqual(["1 alert a"]);
  });

  test("that ends before the third failure is never mentioned", () => {
    const run = alerting();
    run.see({ troubles: [trouble("a", [])] });
    run.see({ troubles: [] });
    expect(run.wait(120)).toEqual([]);
    expect(run.memory().troubles.episodes).toEqual([]);
  });

  test("is new where only old exhausted events had been spoken of", () => {
    const run = alerting({ troubles: [exhausted("a", START - DAY)] });
    run.see({ hushes: [{ endpointId: "a", at: START, by: "ops", until: null }] });
    const messages = run.see({
      troubles: [trouble("a", ["failing"], { exhaustedAt: START - DAY })],
    });
    expect(gist(messages)).toEqual(["0 alert a"]);
    expect(run.situation.hushes).toEqual([]);
  });
});

describe("the all-clear", () => {
  test("waits out flapping, and waits longer after a relapse", () => {
    const run = alerting();
    for (const minutesWell of [4, 4, 4, 6, 9, 30]) {
      run.see({ troubles: [trouble("a")] });
      run.see({ troubles: [] });
      run.wait(minutesWell);
    }
    expect(gist(run.said)).toEqual(["0 alert a", "17 all-clear a", "18 alert a", "37 all-clear a"]);
  });

  test("counts the exhausted events that a resume left behind, and is then silent of them", () => {
    const run = alerting();
    run.see({ troubles: [trouble("a", ["paused"], { exhaustedAt: START })] });
    run.see({
      troubles: [exhausted("a", START)],
      endpoints: [endpoint("a", { exhaustedCount: 1 })],
    });
    expect(run.wait(200)).toMatchObject([
      { minute: 5, subject: "[Sursa] All clear: a, with 1 exhausted event left to redeliver" },
    ]);
  });

  test("is one message for a host whose endpoints recover one by one", () => {
    const run = alerting();
    const troubles = [..."abc"].map((id) => trouble(id));
    for (const count of [3, 2, 1, 0]) {
      run.see({ troubles: troubles.slice(0, count) });
      run.wait(10);
    }
    expect(gist(run.said)).toEqual(["0 alert a,b,c", "35 all-clear a,b,c"]);
  });

  test("does not call a deleted endpoint well", () => {
    const run = alerting({ troubles: [trouble("a")] });
    run.see({ troubles: [], endpoints: [endpoint("a", { state: "deleted" })] });
    expect(run.wait(5)[0].entries[0].text).toBe("It has been deleted at Sursa.");
  });

  test("is not given while Sursa cannot be read", () => {
    const run = alerting({ troubles: [trouble("a")] });
    run.see({ troubles: [], sight: { kind: "lost", since: START, reason: "It is down." } });
    expect(gist(run.wait(30))).toEqual(["5 alert Sync"]);
  });
});

describe("a person", () => {
  const hush = (until) => [{ endpointId: "a", at: START, by: "ops", until }];

  test("who acknowledges hears only of grave steps and the end, and of the next incident", () => {
    const run = alerting({ troubles: [trouble("a")] });
    run.see({ hushes: hush(null), troubles: [trouble("a", ["failing", "behind"])] });
    run.wait(120);
    run.see({ troubles: [trouble("a", ["paused"])] });
    run.see({ troubles: [] });
    run.wait(10);
    run.see({ troubles: [trouble("a")] });
    expect(gist(run.said.slice(1))).toEqual(["120 update a", "125 all-clear a", "130 alert a"]);
  });

  test("who snoozes hears nothing until it ends, and is then reminded", () => {
    const run = alerting({ troubles: [trouble("a")] });
    run.see({ hushes: hush(START + 4 * HOUR) });
    expect(gist(run.wait(600))).toEqual(["240 update a"]);
    expect(run.situation.hushes).toEqual([]);
  });
});

describe("sight of Sursa", () => {
  const lost = (since) => ({ sight: { kind: "lost", since, reason: "Sursa answered 500." } });

  test("alerts once when lost for five minutes, even before a first sync, and clears once", () => {
    const run = alerting({ allRead: false, ...lost(START) });
    run.wait(90);
    run.see({ sight: { kind: "good" }, allRead: true });
    run.wait(3);
    run.see(lost(run.now));
    run.wait(20);
    run.see({ sight: { kind: "good" } });
    run.wait(20);
    expect(gist(run.said)).toEqual(["5 alert Sync", "118 all-clear Sync"]);
    expect(run.said[0].entries[0].text).toContain("for 5 min. Sursa answered 500.");
  });

  test("is not lost by the console's own downtime or a long interval, but is by a stall", () => {
    const status = { lastGoodAt: START - DAY, trouble: null, intervalMs: HOUR };
    expect(judgeSight(status, START, START + 1000)).toEqual({ kind: "unsure" });
    expect(judgeSight(status, START, START + MINUTE)).toMatchObject({ kind: "lost", since: START });
    const seen = { ...status, lastGoodAt: START };
    expect(judgeSight(seen, START, START + 59 * MINUTE)).toEqual({ kind: "good" });
    expect(judgeSight(seen, START, START + 2 * HOUR)).toMatchObject({ since: START + HOUR });
  });
});

describe("an overlap", () => {
  const rotating = (id, minutes) => endpoint(id, { overlap: { endsAt: START + minutes * MINUTE } });
  const answered = (requestedAt, statusCode) => ({
    kind: "answered",
    requestedAt,
    attempt: { startedAt: requestedAt, statusCode, durationMs: 5, error: null },
  });

  test("is warned of an hour ahead, with others that end about then, and cleared by their tests", () => {
    const run = alerting({
      endpoints: [rotating("a", 90), rotating("b", 100), rotating("c", 900)],
    });
    run.wait(91);
    run.see({ endpoints: [endpoint("a"), rotating("b", 100)] });
    run.see({ tests: new Map([["a", answered(run.now, 204)]]) });
    run.wait(10);
    run.see({ endpoints: [endpoint("a"), endpoint("b")] });
    run.see({ tests: new Map([["b", answered(run.now, 204)]]) });
    expect(gist(run.said)).toEqual(["30 alert a,b", "101 all-clear a,b"]);
  });

  test("takes no test from before its end as proof, nor one while the clocks may disagree", () => {
    const run = alerting({ endpoints: [rotating("a", 90)] });
    run.wait(90);
    run.see({ endpoints: [endpoint("a")], tests: new Map([["a", answered(run.now, 204)]]) });
    expect(run.wait(10)).toEqual([]);
  });

  test("whose test fails is trouble until a later test passes", () => {
    const run = alerting({ endpoints: [rotating("a", 900)] });
    run.see({ endpoints: [endpoint("a")] });
    run.see({ tests: new Map([["a", answered(run.now, 401)]]) });
    run.wait(100);
    run.see({ tests: new Map([["a", answered(run.now, 204)]]) });
    run.wait(100);
    expect(gist(run.said)).toEqual(["0 alert a", "105 all-clear a"]);
    expect(run.said[0].entries[0].text).toContain("likely still has only the old secret");
  });
});
