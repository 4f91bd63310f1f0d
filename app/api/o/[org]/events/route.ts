import { listEvents, listEventsInput } from "@/server/events/list-events";
import { handler } from "@/web/handler";

export const GET = handler("read", listEventsInput, listEvents);
