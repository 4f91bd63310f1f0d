import { useEffect, useEffectEvent, useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { Button } from "@/components/ui/button";
import { DialogButtons } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useDismiss } from "@/components/ui/stage";
import { counted, formatCount, sumOf } from "@/domain/count";
import { WINDOW, type ReplayPreview, type ReplaySet } from "@/domain/replay";
import { formatSpan, MINUTE } from "@/domain/time";
import { previewReplayAction, startReplayAction } from "@/web/actions/jobs";
import { JobDialog, Loading } from "./job-dialog";
import { listNames } from "./plan-steps";

const deliveries = (count: number) => counted(count, "delivery", "deliveries");

function LeftOut({ preview: { held, queued, repeats } }: { preview: ReplayPreview }) {
  const names = listNames(held.map(({ name, state }) => `${name} (${state})`));
  const reasons = [
    held.length > 0 &&
      `${deliveries(sumOf(held, ({ count }) => count))} of ${names}, where nothing gets through.`,
    queued > 0 && `${counted(queued, "event")} still in the queue.`,
    repeats > 0 && `${counted(repeats, "repeat")}, as an event is sent to an endpoint once.`,
  ].filter(Boolean);
  if (reasons.length === 0) return null;
  return (
    <Notice tone="neutral">
      <p className="font-medium">Left out</p>
      {reasons.map((reason) => (
        <p key={String(reason)}>{reason}</p>
      ))}
    </Notice>
  );
}

function Preview({ preview, onJob }: { preview: ReplayPreview; onJob: (id: number) => void }) {
  const close = useDismiss();
  const { run, busy, failure } = useAction(startReplayAction);
  const [withPoison, setWithPoison] = useState(false);
  const { jobId, source, endpoints, poison, leastMs } = preview;
  const count = preview.count + (withPoison ? poison : 0);
  return (
    <>
      <div className="space-y-0.5">
        <p className="text-xl font-semibold tracking-tight">
          {count > 0 ? `${deliveries(count)} will be sent again` : "Nothing to replay"}
        </p>
        <p className="text-sm wrap-anywhere text-muted">From {source}.</p>
      </div>
      {endpoints.length > 0 && (
        <ul
          aria-label="Endpoints"
          tabIndex={endpoints.length > 4 ? 0 : undefined}
          className="max-h-40 divide-y overflow-y-auto rounded-md border text-sm"
        >
          {endpoints.map(({ id, name, count }) => (
            <li key={id} className="flex justify-between gap-3 px-2.5 py-2">
              <span className="truncate">{name}</span>{" "}
              <span className="tabular-nums">{formatCount(count)}</span>
            </li>
          ))}
        </ul>
      )}
      {count > 0 && (
        <p className="text-sm text-muted">
          They go oldest first, at most {WINDOW} at a time for each endpoint, so that live events
          keep flowing. An endpoint that starts to fail gets no more.
          {leastMs >= MINUTE && ` The request budget makes it ${formatSpan(leastMs)} at least.`} A
          receiver that does not compare events can go back to an older state.
        </p>
      )}
      {poison > 0 && (
        <label className="flex cursor-pointer gap-2.5 rounded-lg bg-warning-soft px-3.5 py-2.5 text-sm">
          <input
            type="checkbox"
            className="mt-0.5 size-4 shrink-0 accent-accent-solid"
            checked={withPoison}
            onChange={(event) => setWithPoison(event.target.checked)}
          />
          Also send {counted(poison, "likely poison event")}. Unless the receiver was mended, the
          queue is then blocked again.
        </label>
      )}
      <LeftOut preview={preview} />
      <FormFailure failure={failure} />
      <DialogButtons>
        <Button onClick={close}>Cancel</Button>
        {count > 0 && (
          <ActionButton
            permission="recover"
            variant="primary"
            busy={busy}
            onClick={() => run({ jobId, withPoison }, () => onJob(jobId))}
          >
            Replay
          </ActionButton>
        )}
      </DialogButtons>
    </>
  );
}

export function ReplayDialog({ set, onStarted }: { set: ReplaySet; onStarted?: () => void }) {
  const [jobId, setJobId] = useState<number | null>(null);
  const [preview, setPreview] = useState<ReplayPreview | null>(null);
  const { run, failure } = useAction(previewReplayAction);
  const makePreview = useEffectEvent(() => run(set, setPreview));
  useEffect(() => void makePreview(), []);

  function watch(id: number) {
    setJobId(id);
    onStarted?.();
  }
  return (
    <JobDialog title="Replay deliveries" jobId={jobId}>
      {preview ? (
        <Preview preview={preview} onJob={watch} />
      ) : failure ? (
        <Notice tone="bad" role="alert">
          {failure.message}
        </Notice>
      ) : (
        <Loading>Counting</Loading>
      )}
    </JobDialog>
  );
}
