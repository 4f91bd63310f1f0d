"use client";

import { useState } from "react";
import { formatMoment } from "@/domain/time";
import { useClock } from "./clock";

type Period = { from?: string; to?: string; tz?: string };

const ages = {
  "": "Any time",
  "1h": "Last hour",
  "24h": "Last 24 hours",
  "7d": "Last 7 days",
  "30d": "Last 30 days",
};
const isDay = (text = "") => /^\d{4}-\d\d-\d\d$/.test(text);

export function PeriodFilter({
  value,
  onChange,
}: {
  value: Period;
  onChange: (period: Period) => void;
}) {
  const { from = "", to = "", tz } = value;
  const clock = useClock();
  const [picking, setPicking] = useState(false);
  const days = picking || isDay(from) || isDay(to);
  const choice = days ? "days" : !to && Object.hasOwn(ages, from) ? from : "other";
  const zone = tz ?? (from || to ? "UTC" : clock.zone);
  const moment = (text: string) =>
    text.includes("T") && Date.parse(text) ? formatMoment(Date.parse(text), clock) : text;

  function choose(option: string) {
    setPicking(option === "days");
    onChange({ from: option === "days" ? undefined : option, to: undefined, tz: undefined });
  }
  const dayInput = (bound: "from" | "to", label: string) => (
    <input
      type="date"
      aria-label={label}
      defaultValue={value[bound]}
      onChange={({ target }) => onChange({ from, to, [bound]: target.value, tz: zone })}
      className="control"
    />
  );

  return (
    <>
      <select
        aria-label="Time"
        value={choice}
        onChange={({ target }) => choose(target.value)}
        className="control max-w-full"
      >
        {Object.entries(ages).map(([age, label]) => (
          <option key={age} value={age}>
            {label}
          </option>
        ))}
        <option value="days">Choose days…</option>
        {choice === "other" && (
          <option value="other">
            {moment(from) || "Start"} to {moment(to) || "now"}
          </option>
        )}
      </select>
      {days && (
        <span className="flex flex-wrap items-center gap-2 text-sm text-muted *:text-ink">
          {dayInput("from", "First day")} to {dayInput("to", "Last day")} {zone}
        </span>
      )}
    </>
  );
}
