"use client";

import { KeyRound, ListChecks } from "lucide-react";
import Link from "next/link";
import { EndpointCharts } from "@/components/charts/late-charts";
import { DeliveryBrowser } from "@/components/deliveries/delivery-browser";
import { usePreloaded } from "@/components/live/use-live";
import { SecretPanel } from "@/components/secrets/secret-panel";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { Copyable } from "@/components/ui/copy";
import { late } from "@/components/ui/late";
import { PageHeader } from "@/components/ui/page-header";
import { paths } from "@/domain/paths";
import { DeleteEndpointButton } from "./delete-endpoint";
import { EditEndpointButton } from "./edit-endpoint";
import { EndpointBadge } from "./endpoint-badge";
import { EndpointFacts } from "./endpoint-facts";
import { EndpointNotices } from "./endpoint-notices";
import { endpointSource } from "./endpoint-sources";
import { SendTestButton } from "./send-test";

const EndpointActivity = late(
  async () => (await import("@/components/audit/endpoint-activity")).EndpointActivity,
);

export function EndpointPage({ endpointId }: { endpointId: string }) {
  const { slug } = useOrganization();
  const endpoint = usePreloaded(endpointSource(slug, endpointId));
  const exists = endpoint.state !== "deleted";
  return (
    <>
      <PageHeader
        title={endpoint.name}
        above={
          <Link href={paths.endpoints(slug)} prefetch={false} className="text-muted hover:text-ink">
            Endpoints
          </Link>
        }
        badge={<EndpointBadge endpoint={endpoint} />}
        actions={
          <>
            <Link
              href={paths.reconciliation(slug, endpointId)}
              prefetch={false}
              className={buttonStyle()}
            >
              <ListChecks className="size-3.5" /> Reconcile
            </Link>
            {exists && (
              <>
                <SendTestButton endpointId={endpointId} />
                <a href="#secret" className={buttonStyle("plain", "xl:hidden")}>
                  <KeyRound className="size-3.5" /> Secret
                </a>
                <EditEndpointButton endpoint={endpoint} />
                <DeleteEndpointButton endpoint={endpoint} />
              </>
            )}
          </>
        }
      >
        {endpoint.url && <Copyable text={endpoint.url} />}
      </PageHeader>
      <div className="space-y-2 empty:hidden">
        <EndpointNotices endpoint={endpoint} />
      </div>
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="min-w-0 space-y-4">
          <EndpointCharts endpointId={endpointId} />
          <DeliveryBrowser endpointId={endpointId} read={endpoint.readAt !== null} />
        </div>
        <div className="grid grid-cols-1 items-start gap-5 md:max-xl:grid-cols-2">
          {exists && <SecretPanel endpoint={endpoint} />}
          <EndpointFacts endpoint={endpoint} />
          <EndpointActivity endpointId={endpointId} />
        </div>
      </div>
    </>
  );
}
