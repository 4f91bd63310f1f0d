import { readReadiness } from "@/server/alerts/read-readiness";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", readReadiness);
