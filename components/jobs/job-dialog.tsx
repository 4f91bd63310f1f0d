import { useQueryClient } from "@tanstack/react-query";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { useDismiss } from "@/components/ui/stage";
import { paths } from "@/domain/paths";
import { CancelJobButton } from "./cancel-job-button";
import { JobReport } from "./job-report";
import { jobSource } from "./job-sources";

export const Loading = ({ children }: { children: string }) => (
  <p role="status" className="flex items-center gap-2 py-10 text-sm text-muted">
    <Spinner className="ml-auto" /> <span className="mr-auto">{children}</span>
  </p>
);

function Watch({ jobId, onClose }: { jobId: number; onClose: () => void }) {
  const { slug } = useOrganization();
  const { data: job, error } = useLive(jobSource(slug, jobId), {
    pace: (data) => (data?.endedAt ? "live" : "eager"),
  });
  const isRunning = !job?.endedAt;
  const client = useQueryClient();
  // The page behind must not go on showing trouble that the result says is over.
  useEffect(() => {
    if (!isRunning) void client.invalidateQueries();
  }, [client, isRunning]);
  return (
    <>
      {error && (
        <Notice tone="warning" role="alert">
          {error.message} {job && "This is the last that was known."}
        </Notice>
      )}
      {job ? <JobReport job={job} /> : !error && <Loading>Starting</Loading>}
      {isRunning && <p className="text-sm text-muted">It goes on if you close this, or the tab.</p>}
      <DialogButtons>
        <Link href={paths.job(slug, jobId)} className={buttonStyle("quiet", "mr-auto -ml-2.5")}>
          See each event
        </Link>
        {isRunning && <CancelJobButton jobId={jobId} />}
        {/* The second half of a double click on the button that stood here must not close it. */}
        <Button
          variant={isRunning ? "plain" : "primary"}
          onClick={({ detail }) => detail <= 1 && onClose()}
        >
          {isRunning ? "Hide" : "Done"}
        </Button>
      </DialogButtons>
    </>
  );
}

type Props = {
  title: string;
  /** Null while there is only a plan, which the children show. */
  jobId: number | null;
  children: ReactNode;
};

/** A dialog on the stage that shows a plan, and then the job that came of it. */
export function JobDialog({ title, jobId, children }: Props) {
  const close = useDismiss();
  const path = usePathname();
  const [openedAt] = useState(path);
  const leave = useEffectEvent(close);
  useEffect(() => {
    if (path !== openedAt) leave();
  }, [path, openedAt]);
  return (
    <Dialog title={title} onClose={close}>
      {jobId === null ? children : <Watch jobId={jobId} onClose={close} />}
    </Dialog>
  );
}
