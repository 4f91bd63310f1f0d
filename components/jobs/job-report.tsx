import clsx from "clsx";
import { Progress } from "@/components/ui/progress";
import { OutcomeText } from "@/components/ui/stage";
import { toneGround, toneText } from "@/components/ui/tone";
import { formatCount } from "@/domain/count";
import { jobTotals } from "@/domain/describe-job";
import type { JobDetail } from "@/domain/job";
import { recoverySteps } from "@/domain/recovery-steps";
import { PartActions, PartList } from "./part-list";
import { Step, Steps } from "./steps";

function Totals({ job }: { job: JobDetail }) {
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-4">
      {jobTotals(job.kind, job.parts).map(({ name, count, tone }) => (
        <div key={name} className="flex flex-col justify-between bg-surface px-3 py-2">
          <dt className="text-xs text-muted">{name}</dt>
          <dd
            className={clsx(
              "text-lg font-semibold tabular-nums",
              count > 0 ? toneText[tone] : "text-muted",
            )}
          >
            {formatCount(count)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** How far a job has come and, once it has ended, its checked result. */
export function JobReport({ job }: { job: JobDetail }) {
  const { kind, parts, outcome, progress, endedAt } = job;
  const only = parts.length === 1 ? parts[0] : undefined;
  return (
    <>
      <div
        className={clsx(
          "flex flex-col gap-2.5 rounded-lg px-3.5 py-3",
          outcome.tone === "working" ? "bg-sunken" : toneGround[outcome.tone],
        )}
      >
        <div role="status">
          <OutcomeText {...outcome} />
        </div>
        {endedAt === null && <Progress label="Progress" {...progress} />}
        {only && <PartActions job={job} part={only} />}
      </div>
      {only && kind === "recover" && (
        <Steps>
          {recoverySteps(only).map((step) => (
            <Step key={step.title} {...step} />
          ))}
        </Steps>
      )}
      {(endedAt !== null || kind === "replay") && <Totals job={job} />}
      {!only && <PartList job={job} />}
    </>
  );
}
