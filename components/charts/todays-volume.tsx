"use client";

import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { useClock } from "@/components/ui/clock";
import { describeVolume } from "@/domain/describe-volume";
import { volumeSource } from "./chart-sources";

export function TodaysVolume() {
  const clock = useClock();
  const { data, error } = useLive(volumeSource(useOrganization().slug, clock.zone), {
    keepPrevious: true,
  });
  return (
    <p className="min-h-5 text-sm">
      {data ? describeVolume(data, clock) : error && "Today’s volume could not be loaded."}
    </p>
  );
}
