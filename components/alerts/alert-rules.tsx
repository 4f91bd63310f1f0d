import { Panel } from "@/components/ui/panel";

const occasions = [
  "An endpoint fails its third attempt in a row, about 6 minutes into an outage.",
  "Its oldest undelivered event is 15 minutes old.",
  "Sursa may pause it within 12 hours.",
  "Sursa exhausts a delivery, or pauses or disables an endpoint.",
  "A secret’s overlap ends within an hour, or the test after it fails.",
  "The console has not been able to read Sursa for 5 minutes.",
];

export function AlertRules() {
  return (
    <Panel title="When an alert is sent">
      <ul className="list-disc space-y-0.5 pl-5 text-sm marker:text-muted">
        {occasions.map((occasion) => (
          <li key={occasion}>{occasion}</li>
        ))}
      </ul>
      <p className="text-sm text-muted">
        New trouble is sent at once. Escalations, and further endpoints with the same host and
        cause, are gathered into at most one message an hour. An all-clear follows once things have
        stayed well. No alert carries a payload.
      </p>
    </Panel>
  );
}
