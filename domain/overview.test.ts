import { expect, test } from "vitest";
import { groupIncidents } from "./incident";
import { verdict } from "./overview";
import { incidentOn, NOW } from "./testing/troubled";
import { MINUTE, SECOND } from "./time";

const fresh = {
  lastGoodAt: NOW - SECOND,
  intervalMs: 10 * SECOND,
  trouble: null,
  firstSync: null,
  missingRoutes: [],
  warnings: [],
};
const judge = ({ incidents = [], total = 8, unread = 0, poll = "answered", ...sync }) =>
  verdict({ incidents, endpoints: { total, unread }, sync: { ...fresh, ...sync } }, NOW, poll);

test("all is well when everything has just been read and nothing is wrong", () => {
  expect(judge({})).toMatchObject({ tone: "good", title: "All is well" });
});

test.each([
  { lastGoodAt: null },
  { lastGoodAt: NOW - MINUTE },
  { trouble: { message: "Sursa answered 500.", since: NOW } },
  { firstSync: { endpointsDone: 8, endpointsTotal: 8 } },
  { warnings: ["One endpoint could not be read."] },
  { unread: 1 },
  { total: 0 },
  { poll: "failed" },
])("all is not said to be well with %j", (doubt) => {
  const { tone, title } = judge(doubt);
  expect(tone).not.toBe("good");
  expect(title).not.toContain("well");
});

test("trouble is counted, and an unread backlog is not taken for an empty one", () => {
  const incidents = [
    incidentOn("a", "dns", { exhaustedCount: 1 }),
    incidentOn("b", "dns", { backlog: null }),
  ];
  expect(judge({ incidents })).toEqual({
    tone: "bad",
    title: "2 of 8 endpoints need attention",
    text: "3+ events are waiting. Sursa gave up on 1 event.",
  });
  expect(judge({ incidents, poll: "failed" }).title).toContain("when last seen");
});

test("three or more endpoints with one host and diagnosis are gathered where the worst stood", () => {
  const hosts = ["a", "b", "a", "b", "c", "a"];
  const groups = groupIncidents([
    ...hosts.map((host) => incidentOn(host)),
    incidentOn("a", "poison"),
  ]);
  expect(groups.map((group) => group.map(({ host }) => host).join(""))).toEqual([
    "aaa",
    "b",
    "b",
    "c",
    "a",
  ]);
});
