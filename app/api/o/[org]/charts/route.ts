import { readCharts, readChartsInput } from "@/server/charts/read-charts";
import { handler } from "@/web/handler";

export const GET = handler("read", readChartsInput, readCharts);
