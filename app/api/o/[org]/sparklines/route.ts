import { readSparklines } from "@/server/charts/read-sparklines";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", readSparklines);
