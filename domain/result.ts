/** Why something was not done, in words for the person who asked. */
export type Failure = {
  /** `unknown` means that a write may have happened: its reply was lost. */
  kind: "invalid" | "signed-out" | "forbidden" | "not-found" | "refused" | "unknown";
  message: string;
  /** Messages to show at a form's fields, by field name. */
  fields?: Record<string, string>;
  /** Sursa did nothing, for a reason that may pass, so the same call can be made again later. */
  passing?: true;
};

export type Result<T, F = Failure> = { ok: true; value: T } | { ok: false; failure: F };

export const succeed = <T>(value: T): Result<T, never> => ({ ok: true, value });

export const fail = <const F = Failure>(failure: F): Result<never, F> => ({ ok: false, failure });

/** A refusal that a form shows at one of its fields. */
export const invalidField = (name: string, message: string) =>
  fail({ kind: "invalid", message, fields: { [name]: message } });
