import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { TodaysVolume } from "@/components/charts/todays-volume";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { useClock } from "@/components/ui/clock";
import { ToneIcon } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { toneGround } from "@/components/ui/tone";
import { verdict, type Overview } from "@/domain/overview";
import { paths } from "@/domain/paths";
import { overviewSource } from "./overview-source";

/** Whether anything is wrong, in one line. `action` is what mends all of it at once. */
export function Verdict({ overview, action }: { overview: Overview; action?: ReactNode }) {
  const { slug } = useOrganization();
  const { error } = useLive(overviewSource(slug));
  const { tone, title, text } = verdict(overview, useClock().now, error ? "failed" : "answered");
  const isEmpty = overview.endpoints.total === 0 && overview.sync.lastGoodAt !== null;
  return (
    <section
      aria-label="Status"
      className={clsx(
        "flex flex-wrap items-center gap-x-4 gap-y-2.5 rounded-lg px-4 py-3.5",
        toneGround[tone === "working" ? "neutral" : tone],
      )}
    >
      <div className="flex min-w-0 flex-1 basis-72 gap-2.5">
        <div className="pt-1">
          {tone === "working" ? <Spinner className="mt-0.5" /> : <ToneIcon tone={tone} />}
        </div>
        <div className="min-w-0">
          <h2 aria-live="polite" className="text-lg font-semibold tracking-tight">
            {title}
          </h2>
          <p className="text-sm">{text}</p>
          {tone === "good" && <TodaysVolume />}
        </div>
      </div>
      {action}
      {isEmpty && (
        <Link href={paths.endpoints(slug)} prefetch={false} className={buttonStyle()}>
          Add an endpoint
        </Link>
      )}
    </section>
  );
}
