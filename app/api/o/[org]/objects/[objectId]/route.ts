import { readTimeline, timelineInput } from "@/server/fates/read-timeline";
import { handler } from "@/web/handler";

export const GET = handler("read", timelineInput, readTimeline);
