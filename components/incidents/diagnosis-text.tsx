import { Wrench } from "lucide-react";
import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { concernsSignature } from "@/domain/diagnosis/diagnosis";
import type { Incident } from "@/domain/incident";
import { paths } from "@/domain/paths";

export function Fix({ incident: { diagnosis, endpoint } }: { incident: Incident }) {
  const { slug } = useOrganization();
  const query = endpoint.head ? `?event=${encodeURIComponent(endpoint.head.eventId)}` : "";
  return (
    <p className="flex gap-2 text-sm">
      <Wrench role="img" aria-label="Fix" className="mt-0.75 size-3.5 shrink-0 text-accent" />
      <span>
        {diagnosis.fix}{" "}
        {concernsSignature(diagnosis.cause) && (
          <Link href={paths.signature(slug) + query} prefetch={false} className="link">
            Open the signature checker
          </Link>
        )}
      </span>
    </p>
  );
}

export function Evidence({ incident: { diagnosis, response } }: { incident: Incident }) {
  return (
    <ul aria-label="Evidence" className="list-disc pl-5.5 text-sm text-muted empty:hidden">
      {diagnosis.evidence.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
      {response && (
        <li>
          <span className="line-clamp-2">
            Response: <samp className="text-xs text-ink">{response}</samp>
          </span>
        </li>
      )}
    </ul>
  );
}
