"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { ExactTime, Time } from "@/components/ui/clock";
import { isSuccess } from "@/domain/attempt";
import type { DeliveryDetail } from "@/domain/delivery";
import { formatDuration } from "@/domain/time";
import { Answer } from "./answer";
import { ResponseBody } from "./response-body";

function Step({ dot, children }: { dot: string; children: ReactNode }) {
  return (
    <li className="relative space-y-1.5 border-l pb-3 pl-4 last:border-l-canvas/0 last:pb-0">
      <span
        className={clsx(
          "absolute top-1.5 -left-[4.5px] size-2 rounded-full ring-4 ring-surface",
          dot,
        )}
      />
      {children}
    </li>
  );
}

/** Every attempt, the newest first. A response that repeats the one above it is not shown again. */
export function AttemptTimeline({
  delivery: { attempts, nextAttempt },
}: {
  delivery: DeliveryDetail;
}) {
  const newestFirst = attempts.toReversed();
  if (attempts.length === 0) return <p className="text-sm text-muted">None yet.</p>;
  return (
    <ol aria-label="Attempts" className="ml-1 text-sm">
      {nextAttempt && (
        <Step dot="bg-line-strong">
          <p className="flex flex-wrap justify-between gap-x-3 text-muted">
            <span>
              Next attempt <Time at={nextAttempt.at} />
              {nextAttempt.estimated && " (estimated)"}
            </span>
            <span className="text-xs leading-5">
              <ExactTime at={nextAttempt.at} />
            </span>
          </p>
        </Step>
      )}
      {newestFirst.map((attempt, index) => {
        const number = attempts.length - index;
        const repeated = attempt.responseBody === newestFirst[index - 1]?.responseBody;
        return (
          <Step key={number} dot={isSuccess(attempt.statusCode) ? "bg-good" : "bg-bad"}>
            <p className="flex flex-wrap items-baseline gap-x-2.5 wrap-anywhere">
              <span className="font-medium">Attempt {number}</span> <Answer attempt={attempt} />{" "}
              <span className="text-xs text-muted">
                {attempt.durationMs !== null && formatDuration(attempt.durationMs)}
                {attempt.responseBody && repeated && ", same response"}
              </span>{" "}
              <span className="text-xs text-muted sm:ml-auto">
                <ExactTime at={attempt.startedAt} />
              </span>
            </p>
            {attempt.responseBody && !repeated && <ResponseBody attempt={attempt} />}
          </Step>
        );
      })}
    </ol>
  );
}
