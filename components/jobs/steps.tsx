import clsx from "clsx";
import { Check, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "@/components/ui/spinner";
import type { RecoveryStep } from "@/domain/recovery-steps";

const looks = {
  todo: {
    word: null,
    ring: "border border-line-strong text-muted before:content-[counter(step)]",
    mark: null,
  },
  working: { word: "At work", ring: "text-accent", mark: <Spinner /> },
  done: { word: "Done", ring: "bg-good-soft text-good", mark: <Check className="size-3" /> },
  failed: { word: "Failed", ring: "bg-bad-soft text-bad", mark: <X className="size-3" /> },
  skipped: { word: "Not done", ring: "bg-hover text-muted", mark: <Minus className="size-3" /> },
};

export const Steps = ({ children }: { children: ReactNode }) => (
  <ol aria-label="Steps" className="text-sm [counter-reset:step]">
    {children}
  </ol>
);

type Props = Partial<RecoveryStep> & { title: string; children?: ReactNode };

/** One step of a recovery. The plan and its progress are the same list. */
export function Step({ title, state = "todo", text, children }: Props) {
  const { word, ring, mark } = looks[state];
  return (
    <li className="relative flex gap-3 pb-3.5 [counter-increment:step] before:absolute before:top-6 before:bottom-1 before:left-2.5 before:w-px before:bg-line last:pb-0 last:before:hidden">
      <span className={clsx("grid size-5 shrink-0 place-items-center rounded-full text-xs", ring)}>
        {mark}
      </span>
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        <p className={clsx("font-medium", state === "skipped" && "text-muted")}>
          {title}
          {word && <span className="sr-only">: {word}.</span>}
        </p>
        {text && <p className="text-muted">{text}</p>}
        {children}
      </div>
    </li>
  );
}
