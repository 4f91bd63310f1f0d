import { readOverview } from "@/server/incidents/read-overview";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", readOverview);
