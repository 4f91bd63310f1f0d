import type { Context } from "@/server/context";

/** The command opens the database once and leaves the context here, where every bundle finds it. */
export function consoleContext() {
  const context: unknown = Reflect.get(globalThis, Symbol.for("sursa-console.context"));
  if (!context) throw new Error("Start the console with `npm start` or `npm run dev`.");
  return context as Context;
}
