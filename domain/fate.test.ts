import fc from "fast-check";
import { expect, test } from "vitest";
import { deliveryStates } from "./delivery-state";
import { disabledSpans } from "./disabled-spans";
import { fateOf, hasArrived } from "./fate";
import { DAY, HOUR, SECOND } from "./time";

const version = (since, eventTypes, changedAfter = null) => ({ since, changedAfter, eventTypes });
const watchedFrom = 100 * DAY;
const at = watchedFrom + DAY;
const usual = {
  createdAt: 0,
  goneAfter: null,
  versions: [version(watchedFrom, ["card.*"])],
  disabled: [],
  read: [{ since: 70 * DAY, until: 110 * DAY }],
  prunedBefore: 0,
  unlistedSince: null,
};
const judge = (history, states = [], createdAt = at) =>
  fateOf(
    { type: "card.updated", createdAt },
    { ...usual, ...history },
    states.map((state) => ({ state })),
  );

test.each([
  [["delivered"], "delivered"],
  [["recovered", "delivered"], "recovered"],
  [["exhausted", "waiting"], "waiting"],
  [["exhausted", "retrying"], "retrying"],
  [["exhausted", "exhausted"], "exhausted"],
  [["delivered", "retrying"], "delivered"],
  [["unknown"], "unknown"],
])("deliveries that are %j make an event %s", (states, kind) => {
  expect(judge({}, states).kind).toBe(kind);
});

const others = version(watchedFrom, ["question.*"]);
test.each([
  ["was made later", { createdAt: at + HOUR }, "made-later", false],
  ["was made later in the same second", { createdAt: at + 400 }, "made-later", false],
  ["was deleted before", { goneAfter: at - HOUR }, "deleted", false],
  [
    "subscribed only later",
    { versions: [others, version(at + DAY, ["*"], at + DAY - SECOND)] },
    "not-subscribed",
    false,
  ],
  [
    "unsubscribed while sync was down",
    { versions: [...usual.versions, version(at + DAY, [], at - HOUR)] },
    "not-subscribed",
    false,
  ],
  [
    "unsubscribed only later",
    { versions: [...usual.versions, version(at + DAY, [], at + HOUR)] },
    "missing",
    true,
  ],
  ["was disabled", { disabled: [{ since: at - HOUR, until: Infinity }] }, "never-sent", true],
  [
    "was disabled in the same second",
    { disabled: [{ since: at + 300, until: Infinity }] },
    "never-sent",
    true,
  ],
  [
    "was disabled, but not subscribed",
    { versions: [others], disabled: [{ since: 0, until: Infinity }] },
    "not-subscribed",
    false,
  ],
  ["has not been read since", { read: [{ since: 0, until: at - HOUR }] }, "unread", true],
  [
    "was read only a moment after",
    { read: [{ since: 0, until: at + 5 * SECOND }] },
    "unread",
    true,
  ],
  ["has lost that time to retention", { prunedBefore: at + HOUR }, "pruned", false],
  ["hides its queue", { unlistedSince: at - HOUR }, "waiting", true],
  [
    "does not tell its subscriptions",
    { versions: [version(watchedFrom, null)] },
    "subscriptions-unknown",
    true,
  ],
  ["has no excuse", {}, "missing", true],
])("with no delivery at an endpoint that %s", (_, history, kind, owed) => {
  expect(judge(history)).toEqual({ kind, owed, delivery: null });
});

test("before the console was watching it cannot know, unless a 410 tells", () => {
  const early = watchedFrom - DAY;
  expect(judge({}, [], early)).toMatchObject({ kind: "before-watching", owed: true });
  expect(judge({ versions: [others] }, [], early)).toMatchObject({
    kind: "before-watching",
    owed: false,
  });
  const disabled = [{ since: early - HOUR, until: Infinity }];
  expect(judge({ disabled }, [], early).kind).toBe("never-sent");
});

test("an event has arrived exactly when one of its deliveries succeeded", () => {
  const own = fc.constantFrom(...deliveryStates.filter((state) => state !== "recovered"));
  const arrivesOnSuccess = (states, createdAt) =>
    hasArrived(judge({}, states, createdAt)) === states.includes("delivered");
  fc.assert(fc.property(fc.array(own), fc.integer({ min: 0, max: 2 * at }), arrivesOnSuccess), {
    seed: 1,
  });
});

test("a 410 dates a disabling exactly, and a status alone dates it widely", () => {
  const versions = [
    { since: 10, changedAfter: null, status: "active" },
    { since: 50, changedAfter: 20, status: "disabled" },
    { since: 90, changedAfter: 80, status: "active" },
  ];
  expect(disabledSpans(versions, [{ since: 40, until: 85 }])).toEqual([{ since: 40, until: 85 }]);
  expect(disabledSpans(versions, [{ since: 40, until: Infinity }])).toEqual([
    { since: 40, until: 90 },
  ]);
  expect(disabledSpans(versions, [])).toEqual([{ since: 20, until: 90 }]);
});
