import { listEventTypes } from "@/server/events/list-event-types";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", listEventTypes);
