import clsx from "clsx";

const variants = {
  primary: "bg-accent-solid text-on-solid shadow-raised hover:brightness-110",
  danger: "bg-bad-solid text-on-solid shadow-raised hover:brightness-110",
  plain: "border border-line-strong bg-surface text-ink shadow-raised hover:bg-hover",
  quiet: "text-muted hover:bg-hover hover:text-ink",
};

export type ButtonVariant = keyof typeof variants;

/** For links that look like buttons, too. */
export const buttonStyle = (variant: ButtonVariant = "plain", className?: string) =>
  clsx(
    "relative inline-flex h-8 shrink-0 items-center justify-center gap-1.5 rounded-md px-2.5 text-sm font-medium whitespace-nowrap disabled:cursor-default disabled:opacity-50 aria-disabled:opacity-60",
    variants[variant],
    className,
  );
