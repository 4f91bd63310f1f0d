import { readEndpointActivity } from "@/server/audit/read-endpoint-activity";
import { endpointInput } from "@/server/endpoints/find-endpoint";
import { handler } from "@/web/handler";

export const GET = handler("read", endpointInput, readEndpointActivity);
