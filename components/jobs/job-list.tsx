import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { ToneIcon } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Spinner } from "@/components/ui/spinner";
import type { JobSummary } from "@/domain/job";
import { paths } from "@/domain/paths";

export function JobList({ jobs }: { jobs: JobSummary[] }) {
  const { slug } = useOrganization();
  return (
    <ul className="divide-y text-sm">
      {jobs.map(({ id, name, outcome: { tone, title, text }, progress, startedAt, startedBy }) => (
        <li key={id} className="relative flex gap-2.5 py-2.5 first:pt-0 last:pb-0">
          {tone === "working" ? (
            <Spinner className="mt-0.5 text-muted" />
          ) : (
            <ToneIcon tone={tone} />
          )}
          <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
            <Link
              href={paths.job(slug, id)}
              prefetch={false}
              className="row-link font-medium hover:text-accent"
            >
              {name}
            </Link>
            <p>
              {tone !== "working" && `${title}. `}
              {text}
            </p>
            {tone === "working" && <Progress label={name} {...progress} />}
            <p className="text-xs text-muted">
              {startedBy}, <Time at={startedAt} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
