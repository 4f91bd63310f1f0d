"use server";

import { dismissalInput, dismissNeverSent } from "@/server/reconciliation/dismiss-never-sent";
import { action } from "../action";

export const dismissNeverSentAction = action("triage", dismissalInput, dismissNeverSent);
