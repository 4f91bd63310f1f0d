export type Finding = {
  /** With `differs` the console works, perhaps less well. With `broken` it cannot. */
  verdict: "ok" | "differs" | "broken" | "not checked";
  subject: string;
  /** Names and types only, so that the report can be shared. */
  notes: string[];
  /** Entries of the field map that would mend it, with a blank for what only a person can know. */
  mends?: { section: string; name: string; value: string | string[] }[];
};

export const blank = "?";

export const finding = (
  verdict: Finding["verdict"],
  subject: string,
  ...notes: string[]
): Finding => ({ verdict, subject, notes });
