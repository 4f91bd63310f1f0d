"use client";

type Props<Value> = {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
};

/** A few choices, side by side, of which one holds. */
export function Segmented<Value>({ label, options, value, onChange }: Props<Value>) {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex w-fit max-w-full overflow-x-auto rounded-md bg-hover p-0.5"
    >
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="h-7 rounded px-1.5 text-sm whitespace-nowrap text-muted -outline-offset-2! hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow-raised sm:px-2.5"
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
