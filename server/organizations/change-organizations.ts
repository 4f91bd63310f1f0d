import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";

/** A transaction that runs while no other one adds, removes, renames or rekeys an organization. */
export const changeOrganizations = <T>({ db }: Context, change: (tx: Transaction) => Promise<T>) =>
  db.$transaction(async (tx) => {
    // Changes nothing, but has PostgreSQL lock the rows.
    await tx.organization.updateMany({ data: { createdAt: { increment: 0 } } });
    return change(tx);
  });
