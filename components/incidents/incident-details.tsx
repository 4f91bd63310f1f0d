import Link from "next/link";
import type { ReactNode } from "react";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { Fact, Facts } from "@/components/ui/facts";
import type { Incident } from "@/domain/incident";
import { paths } from "@/domain/paths";
import { Evidence, Fix } from "./diagnosis-text";
import { Blocker, ForecastLine, NextAttempt, waitingOf } from "./incident-facts";

type Props = {
  incident: Incident;
  /** The opening sentence, where the heading is not that already. */
  lead?: string;
  /** Further facts. */
  children?: ReactNode;
};

/** Why, what to do, where the queue stands, and what comes next. */
export function IncidentDetails({ incident, lead, children }: Props) {
  const { endpoint, since, forecast } = incident;
  const { state, head } = endpoint;
  const { slug } = useOrganization();
  return (
    <>
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 px-4 py-3 @xl:grid-cols-[minmax(0,1fr)_min(45%,20.5rem)]">
        <div className="space-y-1.5 wrap-anywhere">
          {lead && <p className="font-medium">{lead}</p>}
          <Evidence incident={incident} />
          <Fix incident={incident} />
        </div>
        <div className="@max-xl:border-t @max-xl:pt-3">
          <Facts>
            <Fact name="Began">
              <Time at={since} />
            </Fact>
            {head?.last && (
              <Fact name="Blocker">
                <Blocker blocker={head} />
              </Fact>
            )}
            {state !== "healthy" && <Fact name="Waiting">{waitingOf(endpoint)}</Fact>}
            {children}
            {state === "disabled" && (
              <Fact name="Never sent">
                <Link
                  href={paths.reconciliation(slug, endpoint.id)}
                  prefetch={false}
                  className="link"
                >
                  See which events
                </Link>
              </Fact>
            )}
            {state !== "healthy" && (
              <Fact name="Next attempt">
                <NextAttempt endpoint={endpoint} />
              </Fact>
            )}
          </Facts>
        </div>
      </div>
      {forecast && <ForecastLine forecast={forecast} />}
    </>
  );
}
