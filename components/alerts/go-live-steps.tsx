import { CircleDashed } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Panel } from "@/components/ui/panel";
import type { GoLiveStep } from "@/domain/alerts/readiness";
import { paths } from "@/domain/paths";
import { readinessSource } from "./alert-sources";

const wording = (org: string): Record<GoLiveStep, { title: string; text: ReactNode }> => ({
  "real-key": {
    title: "Connect your Sursa.",
    text: (
      <>
        Start the console with <code>SURSA_ADMIN_KEY</code>, an admin key with the scope{" "}
        <code>webhooks:manage</code>.
      </>
    ),
  },
  "tested-channel": {
    title: "Test an alert channel.",
    text: (
      <>
        <Link href={paths.alerts(org)} prefetch={false} className="link">
          Add one and send a test
        </Link>
        , so that you hear of an outage in minutes.
      </>
    ),
  },
  "public-url": {
    title: "Give the console its address.",
    text: (
      <>
        Until <code>PUBLIC_URL</code> is set, links in alerts point at localhost.
      </>
    ),
  },
});

export function GoLiveSteps() {
  const { slug } = useOrganization();
  const { openSteps } = usePreloaded(readinessSource(slug));
  if (openSteps.length === 0) return null;
  const steps = wording(slug);
  return (
    <Panel title="Before you go live">
      <ul className="space-y-1.5 text-sm">
        {openSteps.map((step) => (
          <li key={step} className="flex gap-2.5">
            <CircleDashed className="mt-0.5 size-4 shrink-0 text-muted" />
            <p className="text-muted">
              <strong className="font-medium text-ink">{steps[step].title}</strong>{" "}
              {steps[step].text}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
