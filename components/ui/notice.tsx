import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { toneGround, toneText, type Tone } from "./tone";

const icons = {
  good: CircleCheck,
  warning: TriangleAlert,
  bad: CircleAlert,
  accent: Info,
  neutral: Info,
};

export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = icons[tone];
  return <Icon className={clsx("mt-0.5 size-4 shrink-0", toneText[tone])} />;
}

type Props = { tone: Tone; role?: "alert" | "status"; action?: ReactNode; children: ReactNode };

/** A sentence, with its action beside it. */
export function Notice({ tone, role, action, children }: Props) {
  return (
    <div
      role={role}
      className={clsx(
        "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg px-3.5 py-2.5 text-sm",
        toneGround[tone],
      )}
    >
      <div className="flex min-w-0 flex-1 basis-64 gap-2.5">
        <ToneIcon tone={tone} />
        <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      </div>
      {action && <div className="flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}
