import { late } from "./late";

export const ConfirmDialog = late(async () => (await import("./confirm-dialog")).ConfirmDialog);
