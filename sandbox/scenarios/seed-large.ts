import type { Mode } from "../receivers/modes";
import { toAttempt } from "../store/deliveries";
import { createEndpoint } from "../store/endpoints";
import { publishEvent } from "../store/events";
import { receiverUrl, type Receiver } from "../store/receivers";
import { DAY, HOUR, SECOND } from "../time";
import type { World } from "../world";
import { sampleEvent } from "./sample-events";
import { planHistory, sampleLatency } from "./simulate-history";

const BACKLOG_SHARE = 0.05;
const SPAN = 29 * DAY;
// Keeps events over two seconds apart, so that no healthy delivery has to wait for another.
const MAX_EVENTS = 1_000_000;

const TROUBLES: { mode: Mode; since: number; events: string[] }[] = [
  { mode: "503", since: 9 * HOUR, events: ["card.verified"] },
  { mode: "poison", since: 20 * HOUR, events: ["collection.updated"] },
  { mode: "410", since: 3 * DAY, events: ["question.unanswered"] },
  { mode: "flaky", since: 2 * DAY, events: ["question.answered"] },
];

const SUBSCRIPTIONS = [
  ...TROUBLES.map(({ events }) => events),
  ["card.published", "card.archived"],
  ["question.*"],
  ["card.updated"],
  ["card.*"],
  ["*"],
];

const PURPOSES = ["Help center", "Search index", "Chatbot", "Warehouse", "Intranet", "Ticketing"];
const REGIONS = ["eu-north", "eu-west", "us-east", "us-west", "ap-south"];

const describe = (index: number) =>
  `${PURPOSES[index % PURPOSES.length]} ${REGIONS[index % REGIONS.length]} ${index + 1}`;

/** One endpoint for each receiver, and exactly this many deliveries between them. */
export function seedLarge(present: World, receivers: Receiver[], deliveries: number) {
  const troubles = TROUBLES.slice(0, Math.floor(receivers.length / 2) - 1);
  const [backlogged, ...others] = receivers as [Receiver, ...Receiver[]];
  const healthy = others.slice(troubles.length);
  const backlog = Math.round(deliveries * BACKLOG_SHARE);
  const eventCount = Math.max(backlog + 1, Math.ceil((deliveries - backlog) / healthy.length));
  if (eventCount > MAX_EVENTS) {
    throw new Error(`${deliveries} deliveries need more than ${receivers.length} endpoints.`);
  }

  const history = planHistory(present);
  const start = history.end - SPAN;
  const timeOf = (event: number) => start + Math.floor((event * SPAN) / eventCount);

  // Its first event is exhausted, and all the later ones are the backlog.
  const joined = timeOf(eventCount - backlog - 1) - 1;
  const paused = history.addEndpoint(joined, backlogged, {
    description: describe(0),
    events: ["*"],
  });
  paused.turn(joined, "500");
  paused.turn(history.end, "ok");
  troubles.forEach(({ mode, since, events }, index) => {
    const profile = { description: describe(index + 1), events };
    history
      .addEndpoint(start - DAY, others[index] as Receiver, profile)
      .turn(history.end - since, mode);
  });
  for (let event = 0; event < eventCount; event += 1) {
    history.at(timeOf(event), () => publishEvent(history.world, sampleEvent(history.world)));
  }
  history.play();

  const { made } = present.store.one<{ made: number }>("SELECT count(*) AS made FROM deliveries");
  const matches = SUBSCRIPTIONS.map((events) => ({ events, rows: matchEvents(present, events) }));
  matches.sort((a, b) => a.rows.length - b.rows.length);
  healthy.forEach((receiver, index) => {
    const quota = Math.floor((deliveries - made + index) / healthy.length);
    // The narrowest subscriptions that fill the quota reach furthest back.
    const wideEnough = matches.filter(({ rows }) => rows.length >= quota);
    const narrowest = wideEnough[0]?.rows.length ?? 0;
    const { events, rows } = present.random.pick(
      wideEnough.filter(({ rows }) => rows.length <= narrowest * 1.5),
    );
    const description = describe(troubles.length + 1 + index);
    addHealthyEndpoint(present, { receiver, description, events }, rows.slice(rows.length - quota));
  });
}

type Match = { position: number; createdAt: number };

const matchEvents = ({ store }: World, patterns: string[]) =>
  store.all<Match>(
    `SELECT position, createdAt FROM events
     WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE events.type GLOB value) ORDER BY position`,
    JSON.stringify(patterns),
  );

/**
 * An endpoint made just before the first of these events, that took each at the first attempt.
 * No retry rule comes into that, so its rows are written finished, several times faster.
 */
function addHealthyEndpoint(
  world: World,
  { receiver, ...profile }: { receiver: Receiver; description: string; events: string[] },
  matches: Match[],
) {
  const joined = (matches[0]?.createdAt ?? world.now()) - SECOND;
  const fields = { ...profile, url: receiverUrl(receiver), payload: "full" as const };
  const { id } = createEndpoint({ ...world, now: () => joined }, fields);
  matches.forEach(({ position, createdAt }, index) => {
    const endedAt = createdAt + sampleLatency(world);
    world.store.run(
      `INSERT INTO deliveries (endpointId, eventPosition, sequence, createdAt, status, attempts)
       VALUES (?, ?, ?, ?, 'succeeded', ?)`,
      id,
      position,
      index + 1,
      createdAt,
      JSON.stringify([toAttempt(1, createdAt, endedAt, { status: 204, body: "" })]),
    );
  });
  world.store.run("UPDATE endpoints SET lastSequence = ? WHERE id = ?", matches.length, id);
}
