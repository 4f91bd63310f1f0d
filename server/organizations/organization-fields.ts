import { z } from "zod";
import { organizationLabels } from "@/domain/organization";
import { invalidField } from "@/domain/result";
import type { Transaction } from "@/server/database/database";
import { storableText } from "@/server/input/typed-text";
import { isActive } from "./list-active-organizations";

export const organizationName = storableText.transform((text) =>
  text
    .normalize()
    .replace(/\p{Bidi_Control}|[\u200b\ufeff]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim(),
);

export const organizationFields = z.object({
  name: organizationName.pipe(
    z.string().min(1, "Enter a name.").max(40, "Use at most 40 characters."),
  ),
  label: z.enum(organizationLabels, "Choose production, staging or development."),
});

export const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Null unless another organization has this name and label, and could be mistaken for it. */
export async function refuseLookAlike(
  tx: Transaction,
  { name, label }: z.output<typeof organizationFields>,
  exceptId?: number,
) {
  const others = await tx.organization.findMany({
    where: { ...isActive, kind: "sursa", label, id: { not: exceptId } },
  });
  if (!others.some((other) => isSameName(other.name, name))) return null;
  return invalidField("name", `Another ${label} organization has this name.`);
}
