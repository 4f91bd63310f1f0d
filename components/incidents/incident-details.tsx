import type { ReactNode } from "react";
import { Time } from "@/components/ui/clock";
import { Fact, Facts } from "@/components/ui/facts";
import type { Incident } from "@/domain/incident";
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
  return (
    <>
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 px-4 py-3 @2xl:grid-cols-[minmax(0,1fr)_19.5rem]">
        <div className="space-y-1.5 wrap-anywhere">
          {lead && <p className="font-medium">{lead}</p>}
          <Evidence incident={incident} />
          <Fix incident={incident} />
        </div>
        <div className="@max-2xl:border-t @max-2xl:pt-3">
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
