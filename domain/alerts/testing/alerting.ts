import { MINUTE } from "../../time";
import { blankMemory, decideAlerts } from "../decide";

export const START = Date.parse("2026-10-05T10:00:00Z");

export const endpoint = (id, fields = {}) => ({
  id,
  name: id,
  url: `https://hooks.example/${id}`,
  state: "healthy",
  backlog: { count: 0, basis: "listed" },
  exhaustedCount: 0,
  retired: null,
  last: null,
  overlap: null,
  ...fields,
});

export const trouble = (id, reasons = ["failing"], fields = {}) => ({
  endpointId: id,
  name: id,
  host: "hooks.example",
  cause: "server-error",
  reasons,
  stuck: true,
  exhaustedAt: null,
  unread: false,
  headline: "is in trouble",
  text: reasons.join(),
  ...fields,
});

/** The decision as the worker runs it. Its memory goes through JSON at each step, as in a restart. */
export function alerting(first = {}) {
  let memory = blankMemory;
  const run = {
    now: START,
    /** Each message so far, with the `minute` that it was decided in and the `names` in it. */
    said: [],
    situation: {
      organization: { slug: "default", name: "Sursa" },
      sight: { kind: "good" },
      allRead: true,
      endpoints: [..."abcdef"].map((id) => endpoint(id)),
      troubles: [],
      tests: new Map(),
      hushes: [],
    },
    memory: () => memory,
    /** Changes the situation, and gives what is said of it at once. */
    see(changes = {}) {
      Object.assign(run.situation, changes);
      const decision = decideAlerts(memory, run.situation, run.now);
      memory = JSON.parse(JSON.stringify(decision.memory));
      run.situation.hushes = run.situation.hushes.filter((hush) => !decision.lapsed.includes(hush));
      const messages = decision.messages.map((message) => ({
        ...message,
        minute: (run.now - START) / MINUTE,
        names: message.entries.map(({ title }) => title),
      }));
      run.said.push(...messages);
      return messages;
    },
    /** Lets minutes pass, and gives what is said in them. */
    wait: (minutes) =>
      Array.from({ length: minutes }).flatMap(() => {
        run.now += MINUTE;
        return run.see();
      }),
  };
  run.see(first);
  return run;
}
