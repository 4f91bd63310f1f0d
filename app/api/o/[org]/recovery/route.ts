import { planRecovery, recoveryInput } from "@/server/jobs/plan-recovery";
import { handler } from "@/web/handler";

export const GET = handler("read", recoveryInput, planRecovery);
