import { counted, sumOf } from "../count";
import type { EndpointSummary } from "../endpoint";
import { paths } from "../paths";
import { formatExact, formatSpan } from "../time";
import type { Ending, Verdict } from "./decide-overlaps";
import type { Lost } from "./decide-sight";
import { shortName, type Entry, type Message } from "./message";
import { describeUndelivered, type Trouble } from "./trouble";

export type Sender = { slug: string; name: string };

const message = (
  from: Sender,
  kind: Message["kind"],
  subject: string,
  entries: Entry[],
): Message => ({
  kind,
  subject: `[${shortName(from.name)}] ${subject}`,
  entries,
});

const entry = (from: Sender, { id, name }: { id: string; name: string }, text: string): Entry => ({
  title: name,
  text,
  path: paths.endpoint(from.slug, id),
});

/** The one endpoint's name, or how many there are. */
const nameOrCount = (entries: Entry[]) =>
  entries.length === 1 && entries[0]
    ? shortName(entries[0].title)
    : counted(entries.length, "endpoint");

const troubleEntry = (from: Sender, { endpointId: id, name, text }: Trouble) =>
  entry(from, { id, name }, text);

function describeTroubles([first, ...others]: Trouble[]) {
  if (!first) return "";
  if (others.length === 0) return `${shortName(first.name)} ${first.headline}`;
  const where =
    first.host && others.every(({ host }) => host === first.host) ? ` on ${first.host}` : "";
  return `${counted(others.length + 1, "endpoint")}${where} are in trouble`;
}

export function troubleMessage(from: Sender, kind: "alert" | "update", troubles: Trouble[]) {
  const subject = `${kind === "update" ? "Update: " : ""}${describeTroubles(troubles)}`;
  const entries = troubles.map((trouble) => troubleEntry(from, trouble));
  return message(from, kind, subject, entries);
}

function describeEnd(endpoint: EndpointSummary) {
  if (endpoint.state === "deleted") return "It has been deleted at Sursa.";
  if (endpoint.retired) return "It is still disabled, and has been marked as retired.";
  return `It is well again. ${describeUndelivered(endpoint)}`;
}

export function allClearMessage(from: Sender, endpoints: EndpointSummary[]) {
  const entries = endpoints.map((endpoint) => entry(from, endpoint, describeEnd(endpoint)));
  const inUse = endpoints.filter(({ state, retired }) => state !== "deleted" && !retired);
  const left = sumOf(inUse, ({ exhaustedCount }) => exhaustedCount);
  const caveat = left > 0 ? `, with ${counted(left, "exhausted event")} left to redeliver` : "";
  return message(from, "all-clear", `All clear: ${nameOrCount(entries)}${caveat}`, entries);
}

const endingEntry = (from: Sender, { endpoint, endsAt }: Ending, now: number) =>
  entry(
    from,
    endpoint,
    `Its previous secret stops in ${formatSpan(endsAt - now)}, at ${formatExact(endsAt, "UTC")}. Deliveries fail from then on unless the receiver has the new one. The console will send a test afterwards. ${describeUndelivered(endpoint)}`,
  );

export function endingMessage(from: Sender, endings: Ending[], now: number) {
  const entries = endings.map((ending) => endingEntry(from, ending, now));
  return message(from, "alert", `The secret overlap of ${nameOrCount(entries)} ends soon`, entries);
}

export function verdictMessage(from: Sender, verdicts: Verdict[]) {
  const entries = verdicts.map(({ endpoint, passed, text }) => {
    const finding = passed
      ? `a test with the new one passed. ${text}`
      : `the test after that gave no result. ${text} Send one yourself.`;
    const undelivered = describeUndelivered(endpoint);
    return entry(from, endpoint, `Its previous secret has ended, and ${finding} ${undelivered}`);
  });
  const who = nameOrCount(entries);
  return verdicts.every(({ passed }) => passed)
    ? message(from, "all-clear", `All clear: the new secret works for ${who}`, entries)
    : message(
        from,
        "alert",
        `The secret overlap of ${who} has ended, with no test result`,
        entries,
      );
}

const lostEntry = ({ slug }: Sender, { since, reason }: Lost, now: number): Entry => ({
  title: "Sync",
  text: `The console has not been able to read Sursa for ${formatSpan(now - since)}. ${reason} Until it can, trouble with deliveries may go unnoticed.`,
  path: paths.overview(slug),
});

export function sightMessage(from: Sender, news: Lost | "regained", now: number) {
  if (news !== "regained") {
    return message(from, "alert", "The console has lost sight of Sursa", [
      lostEntry(from, news, now),
    ]);
  }
  const text = "The console can read Sursa again, and is watching deliveries as before.";
  const entries = [{ title: "Sync", text, path: paths.overview(from.slug) }];
  return message(from, "all-clear", "All clear: the console sees Sursa again", entries);
}

type WrongNow = { troubles: Trouble[]; endings: Ending[]; lost: Lost | null };

/** One message, or none when all is well. */
export function summaryMessages(from: Sender, { troubles, endings, lost }: WrongNow, now: number) {
  const entries = [
    ...(lost ? [lostEntry(from, lost, now)] : []),
    ...troubles.map((trouble) => troubleEntry(from, trouble)),
    ...endings.map((ending) => endingEntry(from, ending, now)),
  ];
  const gist = [
    lost && "Sursa cannot be read",
    describeTroubles(troubles),
    endings.length > 0 &&
      `${counted(endings.length, "secret overlap ends", "secret overlaps end")} soon`,
  ];
  const subject = `Summary: ${gist.filter(Boolean).join("; ")}`;
  return entries.length > 0 ? [message(from, "summary", subject, entries)] : [];
}

export const testMessage = (from: Sender) =>
  message(from, "test", "Test alert from Sursa Console", [
    {
      title: "Alerts",
      text: "Alerts for this organization arrive here. If this link does not open from where you are, set PUBLIC_URL.",
      path: paths.alerts(from.slug),
    },
  ]);
