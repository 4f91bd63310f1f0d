import type { Database } from "@/server/database/database";
import type { Ledger } from "./plan-turn";

export type LedgerStore = {
  /** `replace` gives false, and changes nothing, when someone else has written since this read. */
  read(): Promise<{ ledger: Ledger; replace(next: Ledger): Promise<boolean> }>;
};

const unused: Ledger = { spentUntil: 0, syncUntil: 0, heldUntil: 0 };

export const databaseLedger = (db: Database, key: string): LedgerStore => ({
  async read() {
    let row = await db.requestBudget.findUnique({ where: { key } });
    if (!row) {
      await db.$executeRaw`
        INSERT INTO "RequestBudget" ("key", "version", "spentUntil", "syncUntil", "heldUntil")
        VALUES (${key}, 0, 0, 0, 0) ON CONFLICT DO NOTHING`;
      row = { key, version: 0, ...unused };
    }
    const { version, spentUntil, syncUntil, heldUntil } = row;
    return {
      ledger: { spentUntil, syncUntil, heldUntil },
      async replace(next) {
        const data = { ...next, version: version + 1 };
        const { count } = await db.requestBudget.updateMany({ where: { key, version }, data });
        return count === 1;
      },
    };
  },
});

/** For a command that runs without the database. */
export function memoryLedger(): LedgerStore {
  let current = unused;
  return {
    async read() {
      const ledger = current;
      return {
        ledger,
        async replace(next) {
          if (current !== ledger) return false;
          current = next;
          return true;
        },
      };
    },
  };
}
