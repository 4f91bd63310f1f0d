import { endpointInput } from "@/server/endpoints/find-endpoint";
import { readEndpoint } from "@/server/endpoints/read-endpoint";
import { handler } from "@/web/handler";

export const GET = handler("read", endpointInput, readEndpoint);
