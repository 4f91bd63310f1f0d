"use client";

import { useId, useState, type ComponentProps } from "react";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { PeriodFilter } from "@/components/ui/period-filter";
import type { EventQuery } from "@/domain/event-filter";
import { eventTypesSource } from "./event-sources";

type TextProps = ComponentProps<"input"> & { applied?: string; onApply: (text: string) => void };

/** Applies on Enter, on leaving it, or on a pick from its list. It follows the URL, as on Back. */
function TextFilter({ applied = "", onApply, ...input }: TextProps) {
  const [draft, setDraft] = useState({ of: applied, text: applied });
  if (draft.of !== applied) setDraft({ of: applied, text: applied });
  const apply = (text: string) => text.trim() !== applied && onApply(text);
  return (
    <input
      {...input}
      autoCapitalize="off"
      spellCheck={false}
      value={draft.text}
      onChange={({ target, nativeEvent }) => {
        setDraft({ of: applied, text: target.value });
        const isTyped =
          nativeEvent instanceof InputEvent && nativeEvent.inputType !== "insertReplacementText";
        if (!isTyped) apply(target.value);
      }}
      onKeyDown={({ key }) => key === "Enter" && apply(draft.text)}
      onBlur={() => apply(draft.text)}
    />
  );
}

type Props = { query: EventQuery; onChange: (change: EventQuery) => void };

export function EventFilters({ query, onChange }: Props) {
  const typesId = useId();
  const { data: types = [] } = useLive(eventTypesSource(useOrganization().slug), { pace: "once" });
  const families = types.flatMap((type) => (type.includes(".") ? type.replace(/\..*/, ".*") : []));
  return (
    <div role="search" aria-label="Filter events" className="flex flex-wrap items-center gap-2">
      <TextFilter
        aria-label="Words"
        placeholder="Words in the payload"
        applied={query.q}
        onApply={(q) => onChange({ q })}
        className="control w-full sm:w-64"
      />
      <TextFilter
        aria-label="Type"
        placeholder="Type, or card.*"
        title="One or more types or patterns"
        list={typesId}
        applied={query.type}
        onApply={(type) => onChange({ type })}
        className="control w-44"
      />
      <datalist id={typesId}>
        {[...new Set([...families, ...types])].sort().map((type) => (
          <option key={type} value={type} />
        ))}
      </datalist>
      <TextFilter
        aria-label="Object"
        placeholder="Object id"
        applied={query.object}
        onApply={(object) => onChange({ object })}
        className="control w-32"
      />
      <PeriodFilter value={query} onChange={onChange} />
    </div>
  );
}
