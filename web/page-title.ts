import type { Metadata } from "next";
import { endpointName } from "@/domain/endpoint-name";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { operation } from "./operation";
import { decodeParams, type PageProps } from "./page";

type Ids = Record<string, string>;

/** The `generateMetadata` of a page whose tab names its subject. */
export const titleFrom =
  (name: (ids: Ids, org: string) => string | Promise<string>) =>
  async ({ params }: PageProps): Promise<Metadata> => {
    const title = await name(decodeParams(await params), (await params).org);
    // Next puts it into the layout's template with String.replace, where $ starts a pattern.
    return { title: title.replaceAll("$", () => "$$") };
  };

const lookUp = operation("read", endpointInput, (scope, { endpointId }) =>
  findEndpoint(scope, endpointId),
);

export async function endpointTitle(ids: Ids, org: string) {
  const endpoint = await lookUp(org, ids);
  return endpoint.ok ? endpointName(endpoint.value) : "Not found";
}
