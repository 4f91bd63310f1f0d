import { Download } from "lucide-react";
import Link from "next/link";
import { useMemo } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { ToneIcon } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { counted } from "@/domain/count";
import { jobOutcome } from "@/domain/describe-job";
import { canContinue, type JobDetail, type JobPart } from "@/domain/job";
import { paths } from "@/domain/paths";
import { continueJobAction } from "@/web/actions/jobs";

/** What is left for a person to do at one endpoint. */
export function PartActions({ job, part }: { job: JobDetail; part: JobPart }) {
  const { slug } = useOrganization();
  const { run, busy, failure } = useAction(continueJobAction);
  const { endpointId, neverSent, outcome } = part;
  const unsent = `/api${paths.endpoint(slug, endpointId)}/reconciliation/unsent`;
  return (
    <div className="space-y-2 pl-6.5 text-sm empty:hidden">
      {canContinue(job.kind, part) && (
        <ActionButton
          permission="recover"
          busy={busy}
          onClick={() => run({ jobId: job.id, endpointId })}
        >
          {outcome === "untested" ? "Go on anyway" : "Continue"}
        </ActionButton>
      )}
      <FormFailure failure={failure} />
      {!!neverSent && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
          <p className="flex-1 basis-56">
            Sursa cannot send the {counted(neverSent, "event")} from while it was disabled. Hand the
            file to the receiver.
          </p>
          <a href={`${unsent}?reason=never-sent&format=ndjson`} download className={buttonStyle()}>
            <Download className="size-3.5" /> Export NDJSON
          </a>
        </div>
      )}
    </div>
  );
}

const worstFirst = ["bad", "warning", "working", "good"];

/** Each endpoint of a job that spans several. */
export function PartList({ job }: { job: JobDetail }) {
  const { slug } = useOrganization();
  const judged = useMemo(
    () =>
      job.parts
        .map((part) => ({ part, ...jobOutcome(job.kind, [part]) }))
        .sort((a, b) => worstFirst.indexOf(a.tone) - worstFirst.indexOf(b.tone)),
    [job],
  );
  const { rows, hold } = useSteadyRows(judged, ({ part }) => part.endpointId, String(job.id));
  return (
    <ul
      aria-label="Endpoints"
      className="max-h-80 divide-y overflow-y-auto rounded-lg border text-sm"
      {...hold}
    >
      {rows.map(({ part, tone, title, text }) => (
        <li key={part.endpointId} className="flex flex-col gap-1.5 px-3.5 py-2">
          <div className="flex gap-2.5">
            {tone === "working" ? (
              <Spinner className="mt-0.5 text-muted" />
            ) : (
              <ToneIcon tone={tone} />
            )}
            <p className="min-w-0 wrap-anywhere">
              <Link
                href={paths.endpoint(slug, part.endpointId)}
                prefetch={false}
                className="block font-medium hover:text-accent hover:underline"
              >
                {part.endpointName}
              </Link>{" "}
              <span className="text-muted">
                {tone !== "working" && `${title}. `}
                {text}
              </span>
            </p>
          </div>
          <PartActions job={job} part={part} />
        </li>
      ))}
    </ul>
  );
}
