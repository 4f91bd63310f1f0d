import { jobItemsInput, listJobItems } from "@/server/jobs/list-job-items";
import { handler } from "@/web/handler";

export const GET = handler("read", jobItemsInput, listJobItems);
