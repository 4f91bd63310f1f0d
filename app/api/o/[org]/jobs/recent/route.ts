import { listRecentJobs, recentJobsInput } from "@/server/jobs/read-jobs";
import { handler } from "@/web/handler";

export const GET = handler("read", recentJobsInput, listRecentJobs);
