"use client";

import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { buttonStyle, type ButtonVariant } from "./button-style";
import { Spinner } from "./spinner";

export type ButtonProps = ComponentProps<"button"> & {
  variant?: ButtonVariant;
  icon?: LucideIcon;
  /** It ignores clicks, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
};

export function Button({
  variant,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      {...props}
      className={buttonStyle(variant, className)}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.(event))}
    >
      {busy ? <Spinner className="size-3.5" /> : Icon && <Icon className="size-3.5 shrink-0" />}
      {children}
    </button>
  );
}
