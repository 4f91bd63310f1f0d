import type { SetAside } from "@/domain/endpoint";
import { actorName } from "@/server/audit/audit-entry";
import { storableText } from "./typed-text";
import type { Scope } from "@/server/scope";

export const noteField = storableText
  .trim()
  .min(1, "Say why, for whoever reads this later.")
  .max(500, "A note can be at most 500 characters.");

export const signNote = ({ now, actor }: Scope, note: string): SetAside => ({
  at: now(),
  by: actorName(actor),
  note,
});
