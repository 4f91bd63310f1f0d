"use client";

import { endpointNamesSource } from "@/components/deliveries/delivery-sources";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { PeriodFilter } from "@/components/ui/period-filter";
import { Segmented } from "@/components/ui/segmented";
import { OUTSIDE, type AuditQuery } from "@/domain/audit";
import { auditActions } from "@/domain/audit-actions";

type Option = [value: string, text: string];

const outcomes = [
  { value: undefined, label: "All" },
  { value: "done", label: "Done" },
  { value: "refused", label: "Refused" },
  { value: "unknown", label: "Unknown" },
];

const actions: Option[] = Object.entries(auditActions).sort(([, a], [, b]) =>
  a.localeCompare(b, "en"),
);

type ChoiceProps = {
  label: string;
  any: string;
  options: Option[];
  value?: string;
  onChange: (value: string) => void;
};

/** A value from the URL that is not among the options, such as a former member, is shown too. */
const Choice = ({ label, any, options, value = "", onChange }: ChoiceProps) => (
  <select
    aria-label={label}
    value={value}
    onChange={({ target }) => onChange(target.value)}
    className="control w-42"
  >
    <option value="">{any}</option>
    {options.map(([option, text]) => (
      <option key={option} value={option}>
        {text}
      </option>
    ))}
    {value && !options.some(([option]) => option === value) && <option>{value}</option>}
  </select>
);

type Props = { query: AuditQuery; members: string[]; onChange: (change: AuditQuery) => void };

export function AuditFilters({ query, members, onChange }: Props) {
  const { slug } = useOrganization();
  const { data: endpoints = [] } = useLive(endpointNamesSource(slug), { pace: "once" });
  return (
    <div
      role="search"
      aria-label="Filter the audit log"
      className="flex flex-wrap items-center gap-2"
    >
      <Segmented
        label="Outcome"
        options={outcomes}
        value={query.outcome?.toLowerCase()}
        onChange={(outcome) => onChange({ outcome })}
      />
      <Choice
        label="Who"
        any="Anyone"
        options={[["outside", OUTSIDE], ...members.map((email): Option => [email, email])]}
        value={query.actor}
        onChange={(actor) => onChange({ actor })}
      />
      <Choice
        label="Action"
        any="Any action"
        options={actions}
        value={query.action}
        onChange={(action) => onChange({ action })}
      />
      <Choice
        label="Endpoint"
        any="Any target"
        options={endpoints.map(({ id, name }) => [id, name])}
        value={query.endpointId}
        onChange={(endpointId) => onChange({ endpointId })}
      />
      <PeriodFilter value={query} onChange={onChange} />
    </div>
  );
}
