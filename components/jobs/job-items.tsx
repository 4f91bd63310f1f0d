import Link from "next/link";
import { useState } from "react";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import type { Tone } from "@/components/ui/tone";
import { formatCount } from "@/domain/count";
import { countItems, itemStates, type ItemState, type JobDetail, type JobItem } from "@/domain/job";
import { paths } from "@/domain/paths";
import { jobItemsSource } from "./job-sources";

const looks: Record<ItemState, { word: string; tone: Tone }> = {
  accepted: { word: "Accepted", tone: "good" },
  queued: { word: "Queued", tone: "accent" },
  sending: { word: "Checking", tone: "accent" },
  planned: { word: "Not sent", tone: "neutral" },
  failing: { word: "Retrying", tone: "bad" },
  exhausted: { word: "Exhausted", tone: "bad" },
  refused: { word: "Refused", tone: "bad" },
  unknown: { word: "Unknown", tone: "warning" },
  omitted: { word: "Left out", tone: "warning" },
};

function Row({ item, showsEndpoint }: { item: JobItem; showsEndpoint: boolean }) {
  const { slug } = useOrganization();
  const { word, tone } = looks[item.state];
  return (
    <tr>
      <td className="w-26 align-top">
        <Badge tone={tone}>{item.state === "planned" && !item.isOver ? "Planned" : word}</Badge>
      </td>
      <td className="wrap-anywhere">
        <Link href={paths.delivery(slug, item)} prefetch={false} className="row-link font-medium">
          {item.name}
        </Link>{" "}
        <span className="text-muted">
          {showsEndpoint && `at ${item.endpointName}. `}
          {item.note}
        </span>
      </td>
    </tr>
  );
}

/** The result for each event that a job redelivers. */
export function JobItems({ job }: { job: JobDetail }) {
  const { slug } = useOrganization();
  const [state, setState] = useState("");
  const [cursors, setCursors] = useState<string[]>([]);
  const { data: page, error } = useLive(
    jobItemsSource(slug, job.id, { state, after: cursors.at(-1) }),
    { keepPrevious: true },
  );
  const next = page?.next;
  if (countItems(job.parts, ...itemStates) === 0) {
    return <p className="text-sm text-muted">No event needed a redelivery.</p>;
  }
  return (
    <section className="min-w-0 space-y-3">
      <div className="flex items-center justify-between gap-3">
        <h2 className="font-semibold">Redeliveries</h2>
        <select
          aria-label="Result"
          className="control"
          value={state}
          onChange={(event) => {
            setState(event.target.value);
            setCursors([]);
          }}
        >
          <option value="">Any result</option>
          {itemStates.map((each) => (
            <option key={each} value={each}>
              {looks[each].word} ({formatCount(countItems(job.parts, each))})
            </option>
          ))}
        </select>
      </div>
      {error && (
        <Notice tone="warning" role="alert">
          {error.message}
        </Notice>
      )}
      {page && (
        <div className="card overflow-hidden">
          {page.rows.length === 0 ? (
            <EmptyState title="None has that result" />
          ) : (
            <table aria-label="Redeliveries" className="data-table">
              <thead>
                <tr>
                  <th>Result</th>
                  <th>Event</th>
                </tr>
              </thead>
              <tbody>
                {page.rows.map((item) => (
                  <Row key={item.key} item={item} showsEndpoint={job.parts.length > 1} />
                ))}
              </tbody>
            </table>
          )}
        </div>
      )}
      {(next || cursors.length > 0) && (
        <nav aria-label="Pages" className="flex justify-end gap-2">
          <Button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            Previous
          </Button>
          <Button disabled={!next} onClick={() => next && setCursors([...cursors, next])}>
            Next
          </Button>
        </nav>
      )}
    </section>
  );
}
