import { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { isReceiverFault, receiverFaults } from "@/domain/sandbox";
import { endpointInput, onEndpoint } from "@/server/endpoints/find-endpoint";
import { controlSandbox } from "./control-sandbox";

export const setReceiverInput = endpointInput.extend({
  /** Null mends it. */
  fault: z.enum(Object.keys(receiverFaults).filter(isReceiverFault)).nullable(),
});

export const setReceiver = onEndpoint(
  (scope, endpoint, { fault }: z.output<typeof setReceiverInput>) =>
    controlSandbox(scope, {
      action: fault ? "sandbox.break" : "sandbox.mend",
      target: endpointName(endpoint),
      endpointId: endpoint.sursaId,
      detail: fault ? `${receiverFaults[fault]}.` : undefined,
      operate: (controls) => controls.setFault(endpoint.sursaId, fault),
      follow: [endpoint],
    }),
);
