"use client";

import { X } from "lucide-react";
import { eventTypesSource } from "@/components/events/event-sources";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { PeriodFilter } from "@/components/ui/period-filter";
import { Segmented } from "@/components/ui/segmented";
import type { DeliveryQuery } from "@/domain/delivery-filter";
import { deliveryLooks } from "./delivery-badge";
import { endpointNamesSource, type DeliverySpan } from "./delivery-sources";

const states = [
  { value: undefined, label: "All" },
  ...Object.entries(deliveryLooks).flatMap(([value, { word }]) =>
    word ? [{ value, label: word }] : [],
  ),
];

type Props = { query: DeliveryQuery; onChange: (change: DeliveryQuery) => void };

const attemptWords = new Map([
  ["any", "With an attempt"],
  ["succeeded", "With a successful attempt"],
  ["failed", "With a failed attempt"],
  ["none", "With an unanswered attempt"],
]);

const describeAttempt = (attempt: string) =>
  attemptWords.get(attempt) ?? `With an attempt that got ${attempt.slice(0, 3)}`;

function EndpointFilter({ query: { endpointId = "" }, onChange }: Props) {
  const { data: endpoints = [] } = useLive(endpointNamesSource(useOrganization().slug), {
    pace: "once",
  });
  return (
    <select
      aria-label="Endpoint"
      value={endpointId}
      onChange={({ target }) => onChange({ endpointId: target.value })}
      className="control w-40"
    >
      <option value="">Any endpoint</option>
      {endpoints.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {endpointId && !endpoints.some(({ id }) => id === endpointId) && (
        <option>{endpointId}</option>
      )}
    </select>
  );
}

export function DeliveryFilters({ span, query, onChange }: Props & { span: DeliverySpan }) {
  const { data: known = [] } = useLive(eventTypesSource(useOrganization().slug), { pace: "once" });
  const patterns = known.flatMap((type) => (type.includes(".") ? `${type.split(".")[0]}.*` : []));
  const types = [...new Set([...known, ...patterns, query.type ?? ""])].filter(Boolean).sort();
  const setCode = (code: string) => code.trim() !== (query.code ?? "") && onChange({ code });
  return (
    <div role="search" aria-label="Filter deliveries" className="flex flex-wrap items-center gap-2">
      <Segmented
        label="State"
        options={states}
        value={query.state?.toLowerCase()}
        onChange={(state) => onChange({ state })}
      />
      {span === "organization" && <EndpointFilter query={query} onChange={onChange} />}
      <select
        aria-label="Type"
        value={query.type ?? ""}
        onChange={({ target }) => onChange({ type: target.value })}
        className="control w-32"
      >
        <option value="">Any type</option>
        {types.map((type) => (
          <option key={type}>{type}</option>
        ))}
      </select>
      <input
        key={query.code}
        aria-label="Code"
        title="The last attempt’s code: 503, a class such as 5xx, or “none” for no answer"
        placeholder="Code"
        defaultValue={query.code}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && setCode(currentTarget.value)}
        onBlur={({ target }) => setCode(target.value)}
        className="control w-18"
      />
      {query.attempt && (
        <Button
          icon={X}
          title="Remove this filter. The time then applies to when a delivery was queued."
          onClick={() => onChange({ attempt: undefined })}
        >
          {describeAttempt(query.attempt.toLowerCase())}
        </Button>
      )}
      <PeriodFilter value={query} onChange={onChange} />
    </div>
  );
}
