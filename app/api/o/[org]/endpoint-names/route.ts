import { listEndpointNames } from "@/server/endpoints/list-endpoint-names";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", listEndpointNames);
