"use client";

import { Answer } from "@/components/deliveries/answer";
import { Time } from "@/components/ui/clock";
import { Copyable } from "@/components/ui/copy";
import { Fact, Facts } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import type { EndpointDetail } from "@/domain/endpoint";

export function EndpointFacts({ endpoint }: { endpoint: EndpointDetail }) {
  const { id, eventTypes, payload, createdAt, lastTest, readAt } = endpoint;
  return (
    <Panel title="Details">
      <Facts>
        <Fact name="Id">
          <Copyable text={id} />
        </Fact>
        {eventTypes && (
          <Fact name="Events">
            <span className="font-mono text-xs">{eventTypes.join(", ")}</span>
          </Fact>
        )}
        {payload && <Fact name="Payload">{payload}</Fact>}
        {createdAt !== null && (
          <Fact name="Created">
            <Time at={createdAt} />
          </Fact>
        )}
        {lastTest?.kind === "answered" && (
          <Fact name="Last test">
            <Answer attempt={lastTest.attempt} /> <Time at={lastTest.requestedAt} />
          </Fact>
        )}
        <Fact name="Last read">{readAt === null ? "Not yet" : <Time at={readAt} />}</Fact>
      </Facts>
    </Panel>
  );
}
