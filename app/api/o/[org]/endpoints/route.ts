import { listEndpoints } from "@/server/endpoints/list-endpoints";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", listEndpoints);
