import { eventInput, readEvent } from "@/server/events/read-event";
import { handler } from "@/web/handler";

export const GET = handler("read", eventInput, readEvent);
