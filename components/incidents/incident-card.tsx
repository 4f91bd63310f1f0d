import Link from "next/link";
import { memo } from "react";
import { HushBar } from "@/components/alerts/hush-bar";
import { useOrganization } from "@/components/shell/organization";
import { Fact } from "@/components/ui/facts";
import { counted } from "@/domain/count";
import type { Incident } from "@/domain/incident";
import { paths } from "@/domain/paths";
import { IncidentActions } from "./incident-actions";
import { IncidentBadge } from "./incident-badge";
import { IncidentDetails } from "./incident-details";
import { IncidentFrame } from "./incident-frame";

export const IncidentCard = memo(function IncidentCard({ incident }: { incident: Incident }) {
  const { endpoint, host, diagnosis } = incident;
  const { id, name, exhaustedCount } = endpoint;
  const page = paths.endpoint(useOrganization().slug, id);
  return (
    <IncidentFrame
      label={name}
      actions={<IncidentActions incident={incident} />}
      footer={<HushBar endpointIds={[id]} />}
      heading={
        <>
          <IncidentBadge incident={incident} />
          <h3 className="line-clamp-2 min-w-0 font-semibold wrap-anywhere">
            <Link href={page} prefetch={false} className="hover:text-accent hover:underline">
              {name}
            </Link>
          </h3>
          {!name.startsWith(host) && (
            <span className="truncate font-mono text-xs text-muted @max-lg:hidden">{host}</span>
          )}
        </>
      }
    >
      <IncidentDetails incident={incident} lead={diagnosis.summary}>
        {exhaustedCount > 0 && (
          <Fact name="Exhausted">
            <Link href={`${page}?state=exhausted`} prefetch={false} className="link">
              {counted(exhaustedCount, "event")}
            </Link>
          </Fact>
        )}
      </IncidentDetails>
    </IncidentFrame>
  );
});
