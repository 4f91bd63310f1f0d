"use client";

import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

export const FieldError = ({ id, children }: { id?: string; children?: string }) =>
  children && (
    <p id={id} role="alert" className="text-sm wrap-anywhere text-bad">
      {children}
    </p>
  );

type Props = ComponentProps<"input"> & { label: string; hint?: ReactNode; error?: string };

export function Field({ label, hint, error, className, ...input }: Props) {
  const id = useId();
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      <input
        id={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        className={clsx("control block w-full", className)}
        {...input}
      />
      <FieldError id={`${id}-note`}>{error}</FieldError>
      {hint && !error && (
        <p id={`${id}-note`} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
