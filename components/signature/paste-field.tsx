"use client";

import { useId } from "react";
import { FieldError } from "@/components/ui/field";

type Props = {
  label: string;
  rows: number;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
};

/**
 * Keeps a paste whole, where an input would drop its newlines. It has no name, so no form can submit
 * it, and no spell checker, since some send the text away.
 */
export function PasteField({ label, onChange, error, ...area }: Props) {
  const id = useId();
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      <textarea
        id={id}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="none"
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}-error` : undefined}
        onChange={({ target }) => onChange(target.value)}
        className="control block w-full py-1.5 font-mono sm:text-xs sm:leading-5"
        {...area}
      />
      <FieldError id={`${id}-error`}>{error}</FieldError>
    </div>
  );
}
