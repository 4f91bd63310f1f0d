import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toneGround, toneText, type Tone } from "./tone";

type Props = { tone: Tone; icon?: LucideIcon; children: ReactNode };

export function Badge({ tone, icon: Icon, children }: Props) {
  return (
    <span
      className={clsx(
        "inline-flex h-5 max-w-full shrink-0 items-center gap-1 rounded px-1.5 align-middle text-xs font-medium",
        toneText[tone],
        toneGround[tone],
      )}
    >
      {Icon && <Icon className="size-3 shrink-0" />}
      <span className="truncate">{children}</span>
    </span>
  );
}
