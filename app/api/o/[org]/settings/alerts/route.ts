import { readAlertSettings } from "@/server/alerts/read-alert-settings";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", readAlertSettings);
