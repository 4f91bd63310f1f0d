import { seededRandom } from "@/sandbox/random";

export const sursaFaults = [
  { kind: "rate-limit", retry_after: 1 },
  { kind: "error", status: 503 },
  { kind: "html", status: 200 },
  { kind: "cut-off" },
  { kind: "no-answer" },
  { kind: "lost-reply" },
];

const blows = [["kill"], ["storage"], ["storage", "kill"]];

/** About as long as a replay takes when nothing is in its way. */
export const ROUND_MS = 1500;

/** Deals every card before it repeats one, so that any run of three rounds has every fault. */
function deck(random, cards) {
  const left = [];
  return () => {
    if (left.length === 0) left.push(...cards);
    return left.splice(random.between(0, left.length - 1), 1)[0];
  };
}

/** The seed fixes what happens and when. What the console is doing just then is up to the machine. */
export function planRounds(seed, rounds) {
  const random = seededRandom(seed);
  const [dealFault, dealBlows] = [deck(random, sursaFaults), deck(random, blows)];
  const moment = () => random.between(0, ROUND_MS);
  const aimed = (fault) => [
    { ...fault, method: "GET", count: 2, rate: 0.5 },
    { ...fault, path: "/v1/webhooks/*/deliveries/*/redeliver", count: 1, rate: 0.1 },
    { ...fault, path: "/v1/webhooks/*/rotate-secret", count: 1, rate: 0.5 },
  ];

  return Array.from({ length: rounds }, (_, index) => ({
    number: index + 1,
    faults: [dealFault(), dealFault()].flatMap(aimed),
    blows: dealBlows().map((kind, place) => ({
      kind,
      afterMs: moment() / (place + 1),
      forMs: moment(),
      share: random.fraction(),
    })),
    flakyMode: random.pick(["ok", "500", "500"]),
    /** For the actions, in their order. */
    moments: Array.from({ length: 6 }, moment),
  }));
}
