"use client";

import { useState } from "react";
import { eventTypesSource } from "@/components/events/event-sources";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Field } from "@/components/ui/field";
import { documentedEventTypes, matchesType } from "@/domain/event-types";

export type EventChoice = { picked: string[]; typed: string };

type Props = { value: EventChoice; onChange: (value: EventChoice) => void; error?: string };

export function EventPicker({ value, onChange, error }: Props) {
  const { data: known = documentedEventTypes } = useLive(eventTypesSource(useOrganization().slug), {
    pace: "once",
  });
  // A type that only this endpoint knows of stays on offer after it is unticked.
  const [own] = useState(value.picked);
  const families = known
    .filter((type) => type.includes("."))
    .map((type) => `${type.split(".")[0]}.*`);
  const options = [...new Set(["*", ...families, ...known, ...own])].sort();
  const { picked } = value;

  return (
    <fieldset className="space-y-2">
      <legend className="mb-1 text-sm font-medium">Events</legend>
      <div className="grid max-h-52 gap-x-4 overflow-y-auto rounded-md border px-3 py-1.5 sm:grid-cols-2">
        {options.map((option) => {
          const ticked = picked.includes(option);
          const covered = !ticked && picked.some((pattern) => matchesType(pattern, option));
          const toggled = ticked ? picked.filter((type) => type !== option) : [...picked, option];
          return (
            <label
              key={option}
              className="flex min-h-7 items-center gap-2 font-mono text-xs wrap-anywhere has-disabled:text-muted"
            >
              <input
                type="checkbox"
                checked={ticked || covered}
                disabled={covered}
                onChange={() => onChange({ ...value, picked: toggled })}
                className="size-3.5 shrink-0 accent-accent-solid"
              />
              {option}
              {option === "*" && (
                <span className="font-sans text-muted">every event, now and later</span>
              )}
            </label>
          );
        })}
      </div>
      <Field
        label="Other types or patterns"
        hint="Separated by commas or spaces."
        autoCapitalize="none"
        spellCheck={false}
        value={value.typed}
        onChange={(event) => onChange({ ...value, typed: event.target.value })}
        error={error}
      />
    </fieldset>
  );
}
