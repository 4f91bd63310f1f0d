import { z } from "zod";
import { counted } from "@/domain/count";
import { succeed } from "@/domain/result";
import type { Context } from "@/server/context";
import { auditAccount } from "./audit-account";
import type { SignedIn } from "./signed-in";

/** `which` is the id of one sign-in, or "others". */
export const endSignInsInput = z.object({
  which: z.string().regex(/^[\w-]{1,64}$/, "There is no such sign-in."),
});

export async function endSignIns(
  context: Context,
  { actor, sessionId }: SignedIn,
  { which }: z.output<typeof endSignInsInput>,
) {
  const { count: ended } = await context.db.session.deleteMany({
    where: { userId: actor.userId, id: which === "others" ? { not: sessionId } : which },
  });
  if (ended > 0) {
    const detail = `${counted(ended, "sign-in")}.`;
    await auditAccount(
      context,
      actor,
      which === sessionId
        ? { action: "account.sign-out" }
        : { action: "account.end-sign-ins", detail },
    );
  }
  return succeed({ ended });
}
