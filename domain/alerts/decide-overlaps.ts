import { isSuccess } from "../attempt";
import type { Cause } from "../diagnosis/diagnosis";
import { readAnswer } from "../diagnosis/read-answer";
import type { EndpointSummary, EndpointTest } from "../endpoint";
import { testOutcome } from "../test-outcome";
import { HOUR, MINUTE, SECOND } from "../time";
import { GATHER_FOR } from "./decide-troubles";
import { describeUndelivered, type Trouble } from "./trouble";

const OVERLAP_NOTICE = HOUR;
/** Sursa's clock may be behind ours, and a test that the old secret still signs proves nothing. */
const CLOCK_MARGIN = 30 * SECOND;

/** One rotation, from when its overlap is first seen until the test after it is settled. */
export type Watch = { endpointId: string; warned: boolean } & (
  | { stage: "running"; endsAt: number }
  | { stage: "ended"; at: number }
  | { stage: "failed"; at: number; cause: Cause; text: string }
  | { stage: "settled"; at: number; passed: boolean; text: string }
);

type Present = {
  now: number;
  endpoints: EndpointSummary[];
  /** By endpoint, its latest test. */
  tests: Map<string, EndpointTest | null>;
};

export type Ending = { endpoint: EndpointSummary; endsAt: number };
export type Verdict = { endpoint: EndpointSummary; passed: boolean; text: string };

const testSince = (test: EndpointTest | null | undefined, at: number) =>
  test && test.requestedAt >= at ? test : null;

/** Any test that was sent after the overlap ended serves, a person's too. */
export const wantsTest = (watch: Watch, latest: EndpointTest | null) =>
  watch.stage === "ended" && !testSince(latest, watch.at);

function readTest(watch: Watch, test: EndpointTest | null, now: number): Watch {
  if (!test || test.kind === "running") return watch;
  const { endpointId, warned } = watch;
  const { text } = testOutcome(test);
  if (test.kind === "no-result" || isSuccess(test.attempt.statusCode)) {
    return {
      endpointId,
      warned,
      stage: "settled",
      at: now,
      passed: test.kind === "answered",
      text,
    };
  }
  const { cause, summary, fix } = readAnswer(test.attempt);
  const reading =
    cause === "unauthorized"
      ? ({
          cause: "old-secret",
          text: `${text} It likely still has only the old secret. Give it the new one.`,
        } as const)
      : { cause, text: `${summary} ${fix}` };
  return { endpointId, warned, stage: "failed", at: test.requestedAt, ...reading };
}

function follow(
  watch: Watch | undefined,
  endpoint: EndpointSummary,
  present: Present,
): Watch | null {
  const { id: endpointId, state, overlap, last } = endpoint;
  const { now } = present;
  if (state === "deleted" || state === "disabled") return null;
  if (overlap) {
    const isSame = watch?.stage === "running" && overlap.endsAt <= watch.endsAt + MINUTE;
    return { endpointId, warned: isSame && watch.warned, stage: "running", endsAt: overlap.endsAt };
  }
  const latest = present.tests.get(endpointId);
  switch (watch?.stage) {
    case "running": {
      // Before its time, it can only have been ended at Sursa.
      const isInDoubt = now >= watch.endsAt && now < watch.endsAt + CLOCK_MARGIN;
      return isInDoubt ? watch : { endpointId, warned: watch.warned, stage: "ended", at: now };
    }
    case "ended":
      return readTest(watch, testSince(latest, watch.at), now);
    case "failed": {
      const answers = [last, latest?.kind === "answered" ? latest.attempt : null];
      const isMended = answers.some(
        (answer) => answer && answer.startedAt > watch.at && isSuccess(answer.statusCode),
      );
      return isMended ? null : watch;
    }
    default:
      return watch ?? null;
  }
}

/** A failed test is trouble like any other, so it is gathered and cleared like any other. */
function failedTest(endpoint: EndpointSummary, cause: Cause, text: string): Trouble {
  return {
    endpointId: endpoint.id,
    name: endpoint.name,
    host: URL.parse(endpoint.url)?.host ?? "",
    cause,
    reasons: ["test-failed"],
    stuck: true,
    exhaustedAt: null,
    unread: false,
    headline: "fails its test after a rotation",
    text: `Its previous secret has ended, and the test after that failed. ${text} ${describeUndelivered(endpoint)}`,
  };
}

export const findEnding = (endpoints: EndpointSummary[], now: number, within = OVERLAP_NOTICE) =>
  endpoints.flatMap((endpoint): Ending[] => {
    const { overlap, state } = endpoint;
    const isNear = overlap && overlap.endsAt - now <= within;
    return isNear && state !== "deleted" && state !== "disabled"
      ? [{ endpoint, endsAt: overlap.endsAt }]
      : [];
  });

/** What to say of rotations now. Those made together are warned of, and settled, in one message. */
export function decideOverlaps(memory: Watch[], present: Present) {
  const { now, endpoints } = present;
  const before = new Map(memory.map((watch) => [watch.endpointId, watch]));
  const watched = endpoints.flatMap((endpoint) => {
    const watch = follow(before.get(endpoint.id), endpoint, present);
    // Good news is owed only after a warning.
    const isOver = !watch || (watch.stage === "settled" && watch.passed && !watch.warned);
    return isOver ? [] : [{ endpoint, watch: { ...watch } }];
  });

  const unwarned = watched.filter(({ watch }) => !watch.warned).map(({ endpoint }) => endpoint);
  const isWarningDue = findEnding(unwarned, now).length > 0;
  const warnings = isWarningDue ? findEnding(unwarned, now, OVERLAP_NOTICE + GATHER_FOR) : [];
  for (const { endpoint, watch } of watched) {
    watch.warned ||= warnings.some((warning) => warning.endpoint === endpoint);
  }

  const watches = watched.map(({ watch }) => watch);
  const isAwaited = ({ stage, warned }: Watch) =>
    stage === "ended" || (stage === "running" && warned);
  const isReportDue =
    !watches.some(isAwaited) ||
    watches.some((watch) => watch.stage === "settled" && now - watch.at >= GATHER_FOR);

  return {
    memory: watches.filter(({ stage }) => !isReportDue || stage !== "settled"),
    warnings,
    verdicts: watched.flatMap(({ endpoint, watch }): Verdict[] =>
      isReportDue && watch.stage === "settled"
        ? [{ endpoint, passed: watch.passed, text: watch.text }]
        : [],
    ),
    troubles: watched.flatMap(({ endpoint, watch }) =>
      watch.stage === "failed" ? failedTest(endpoint, watch.cause, watch.text) : [],
    ),
  };
}
