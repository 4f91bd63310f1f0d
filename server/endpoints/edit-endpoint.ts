import type { z } from "zod";
import { maskUrl } from "@/domain/mask-url";
import { fail, succeed } from "@/domain/result";
import { atItsField, endpointFields } from "./endpoint-fields";
import { endpointInput, onEndpoint } from "./find-endpoint";
import { endpointSighting, writeToSursa } from "./write-to-sursa";

/** Only what the person changed, so that nothing else is touched. */
export const editEndpointInput = endpointInput.extend(endpointFields.partial().shape);

export const editEndpoint = onEndpoint(
  async (scope, endpoint, input: z.output<typeof editEndpointInput>) => {
    const { description, eventTypes, payload } = input;
    const url = input.url === endpoint.url ? undefined : input.url;
    const detail = [
      url !== undefined && `URL from ${maskUrl(endpoint.url)} to ${maskUrl(url)}.`,
      description !== undefined && `Description to “${description}”.`,
      eventTypes && `Events to ${eventTypes.join(", ")}.`,
      payload && `Payload to ${payload}.`,
    ]
      .filter(Boolean)
      .join(" ");
    if (!detail) return succeed({ urlChanged: false });

    const fields = { url, description, eventTypes, payload };
    const reply = await writeToSursa(scope, {
      action: "endpoint.edit",
      detail,
      on: endpoint,
      route: "edit-endpoint",
      fields,
      call: (sursa) => sursa.editEndpoint(endpoint.sursaId, fields),
      sighting: endpointSighting,
    });
    return reply.ok ? succeed({ urlChanged: url !== undefined }) : fail(atItsField(reply.failure));
  },
);
