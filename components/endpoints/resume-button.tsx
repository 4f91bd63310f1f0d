"use client";

import { Play } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useAction } from "@/components/live/use-action";
import { useLive } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import type { ButtonVariant } from "@/components/ui/button-style";
import { Toast, useShow } from "@/components/ui/stage";
import type { EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { resumeOutcome, type ResumeTicket } from "@/domain/resume-outcome";
import { resumeEndpointAction } from "@/web/actions/endpoints";
import { endpointSource } from "./endpoint-sources";
import { ExhaustedList } from "./exhausted-list";

function ResumeOutcome({ endpointId, ticket }: { endpointId: string; ticket: ResumeTicket }) {
  const { slug } = useOrganization();
  const page = paths.endpoint(slug, endpointId);
  const onItsPage = `${usePathname()}/`.startsWith(`${page}/`);
  const { data: endpoint } = useLive(endpointSource(slug, endpointId), { pace: "eager" });
  if (!endpoint) return <Toast tone="working" title="Resuming" text="" />;
  const outcome = resumeOutcome(ticket, endpoint);
  return (
    <Toast {...outcome}>
      {!onItsPage && (
        <div className="space-y-2">
          {outcome.tone === "warning" && <ExhaustedList endpoint={endpoint} />}
          <Link href={page} prefetch={false} className="link">
            {endpoint.name}
          </Link>
        </div>
      )}
    </Toast>
  );
}

export const canResume = ({ state }: EndpointSummary) => state === "paused" || state === "disabled";

export function ResumeButton({
  endpointId,
  variant,
}: {
  endpointId: string;
  variant?: ButtonVariant;
}) {
  const { run, busy } = useAction(resumeEndpointAction, "Not resumed");
  const show = useShow();
  const follow = (ticket: ResumeTicket) =>
    show(`resume ${endpointId}`, <ResumeOutcome endpointId={endpointId} ticket={ticket} />);
  return (
    <ActionButton
      permission="resume"
      variant={variant}
      icon={Play}
      busy={busy}
      onClick={() => run({ endpointId }, follow)}
    >
      Resume
    </ActionButton>
  );
}
