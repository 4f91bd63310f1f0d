import { Cautions } from "@/components/deliveries/cautions";
import { answerOf } from "@/domain/attempt";
import { attemptsLeft, type Cautioned } from "@/domain/caution";
import { counted, formatCount, sumOf } from "@/domain/count";
import { deliveryName } from "@/domain/delivery";
import type { EndpointPlan } from "@/domain/recovery-plan";
import { Step, Steps } from "./steps";

type Ticks = {
  isTicked: (delivery: Cautioned) => boolean;
  onTick: (delivery: Cautioned, ticked: boolean) => void;
};

type Candidate = { delivery: Cautioned; endpointName: string | null };

function describeCandidate({ state, last, attemptCount }: Cautioned) {
  const failed = last ? `failed with ${answerOf(last)}` : "failed";
  if (state !== "retrying") return failed;
  return `${failed}, ${counted(attemptsLeft({ attemptCount }), "attempt")} left`;
}

/** Those with a caution come first, so that a long list hides no decision. */
function Candidates({ of, isTicked, onTick }: Ticks & { of: Candidate[] }) {
  const isCautioned = ({ delivery }: Candidate) => Number(delivery.cautions.length > 0);
  return (
    <ul className="mt-1.5 max-h-52 divide-y overflow-y-auto rounded-md border">
      {of
        .toSorted((a, b) => isCautioned(b) - isCautioned(a))
        .map(({ delivery, endpointName }) => (
          <li key={`${delivery.endpointId} ${delivery.id}`}>
            <label className="flex cursor-pointer gap-2.5 px-2.5 py-2 hover:bg-sunken">
              <input
                type="checkbox"
                className="mt-0.5 size-4 shrink-0 accent-accent-solid"
                checked={isTicked(delivery)}
                onChange={(event) => onTick(delivery, event.target.checked)}
              />
              <span className="min-w-0">
                <span className="font-medium">{deliveryName(delivery)}</span>{" "}
                <span className="text-muted">
                  {endpointName && `at ${endpointName}, `}
                  {describeCandidate(delivery)}
                </span>
                <Cautions of={delivery} />
              </span>
            </label>
          </li>
        ))}
    </ul>
  );
}

const NAMES_SHOWN = 3;

export function listNames(names: string[]) {
  const more = names.length - NAMES_SHOWN;
  const shown = [
    ...names.slice(0, NAMES_SHOWN),
    ...(more > 0 ? [`${formatCount(more)} more`] : []),
  ];
  return new Intl.ListFormat("en").format(shown);
}

function describeResume(plans: EndpointPlan[], isOne: boolean) {
  const waiting = sumOf(plans, ({ endpoint }) => endpoint.backlog?.count ?? 0);
  return [
    !isOne && `${listNames(plans.map(({ endpoint }) => endpoint.name))}.`,
    waiting > 0 && `${counted(waiting, "waiting event goes", "waiting events go")} out in order.`,
    plans.some(({ endpoint }) => endpoint.state === "disabled") &&
      "Sursa cannot send what happened while it was disabled; the result offers that as a file.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** "2 of 3 exhausted events", or "3 exhausted events" when all are ticked. */
function describeTicked(of: Candidate[], noun: string, { isTicked }: Ticks) {
  const ticked = of.filter(({ delivery }) => isTicked(delivery)).length;
  return `${ticked < of.length ? `${formatCount(ticked)} of ` : ""}${counted(of.length, noun)}`;
}

/** What Recover will do, for one endpoint or summed over many. */
export function PlanSteps({ plans, ...ticks }: Ticks & { plans: EndpointPlan[] }) {
  const isOne = plans.length === 1;
  const candidates = (pick: (plan: EndpointPlan) => Cautioned[]) =>
    plans.flatMap((plan) =>
      pick(plan).map((delivery) => ({ delivery, endpointName: isOne ? null : plan.endpoint.name })),
    );
  const stopped = plans.filter(({ unblock }) => unblock?.kind === "resume");
  const blockers = candidates(({ unblock }) =>
    unblock?.kind === "retry" ? [unblock.blocker] : [],
  );
  const exhausted = candidates((plan) => plan.exhausted);
  return (
    <Steps>
      <Step
        title={isOne ? "Send a test" : `Send a test to ${counted(plans.length, "endpoint")}`}
        text={`${isOne ? "If it fails" : "Where it fails"}, nothing else is done.`}
      />
      {stopped.length > 0 && (
        <Step
          title={isOne ? "Resume the endpoint" : `Resume ${counted(stopped.length, "endpoint")}`}
          text={describeResume(stopped, isOne)}
        />
      )}
      {blockers.length > 0 && (
        <Step
          title={`Retry ${describeTicked(blockers, "blocker", ticks)} now`}
          text="A retry spends one of the nine attempts. The queue moves once the blocker is accepted."
        >
          <Candidates of={blockers} {...ticks} />
        </Step>
      )}
      {exhausted.length > 0 && (
        <Step
          title={`Redeliver ${describeTicked(exhausted, "exhausted event", ticks)}`}
          text="Oldest first, at the end of the queue."
        >
          <Candidates of={exhausted} {...ticks} />
        </Step>
      )}
      <Step
        title={isOne ? "Watch the queue drain" : "Watch the queues drain"}
        text="The result says what was accepted, what is still blocked and what was never sent."
      />
    </Steps>
  );
}
