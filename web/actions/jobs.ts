"use server";

import { cancelJob } from "@/server/jobs/cancel-job";
import { continueJob, continueJobInput } from "@/server/jobs/continue-job";
import { jobInput } from "@/server/jobs/find-job";
import { replaySet } from "@/server/jobs/match-deliveries";
import { previewReplay } from "@/server/jobs/preview-replay";
import { startRecovery, startRecoveryInput } from "@/server/jobs/start-recovery";
import { startReplay, startReplayInput } from "@/server/jobs/start-replay";
import { action } from "../action";

export const startRecoveryAction = action("recover", startRecoveryInput, startRecovery);
export const previewReplayAction = action("recover", replaySet, previewReplay);
export const startReplayAction = action("recover", startReplayInput, startReplay);
export const cancelJobAction = action("recover", jobInput, cancelJob);
export const continueJobAction = action("recover", continueJobInput, continueJob);
