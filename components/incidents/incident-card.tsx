import Link from "next/link";
import { EndpointBadge } from "@/components/endpoints/endpoint-badge";
import { useOrganization } from "@/components/shell/organization";
import type { Incident } from "@/domain/incident";
import { paths } from "@/domain/paths";
import { IncidentActions } from "./incident-actions";

export function IncidentCard({ incident }: { incident: Incident }) {
  const { slug } = useOrganization();
  const { endpoint, diagnosis } = incident;
  return (
    <article aria-label={endpoint.name} className="card space-y-2 p-4">
      <EndpointBadge endpoint={endpoint} />{" "}
      <Link href={paths.endpoint(slug, endpoint.id)} prefetch={false} className="font-semibold">
        {endpoint.name}
      </Link>
      <p>
        {diagnosis.summary} {diagnosis.fix}
      </p>
      <IncidentActions incident={incident} />
    </article>
  );
}
