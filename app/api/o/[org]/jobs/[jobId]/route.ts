import { jobInput } from "@/server/jobs/find-job";
import { readJob } from "@/server/jobs/read-jobs";
import { handler } from "@/web/handler";

export const GET = handler("read", jobInput, readJob);
