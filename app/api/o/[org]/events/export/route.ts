import { eventFilter } from "@/server/events/event-filter";
import { exportEvents } from "@/server/events/export-events";
import { download } from "@/web/download";

export const GET = download("read", eventFilter, exportEvents);
