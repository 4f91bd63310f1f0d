import { eventInput } from "@/server/events/read-event";
import { readEventFates } from "@/server/fates/read-event-fates";
import { handler } from "@/web/handler";

export const GET = handler("read", eventInput, readEventFates);
