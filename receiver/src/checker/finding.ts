/** The field of the form that a sentence is about. */
export type Input = "request" | "headers" | "body" | "secret" | "url";

export type Refusal = { ok: false; input: Input; message: string };

export type Mistake = {
  kind:
    | "secret-quoted"
    | "secret-whitespace"
    | "secret-version-prefix"
    | "secret-variable-name"
    | "secret-prefix-missing"
    | "secret-converted"
    | "body-last-newline"
    | "body-whitespace"
    | "body-line-endings"
    | "body-reformatted"
    | "body-escapes"
    | "body-quoted"
    | "key-derivation"
    | "stale-timestamp";
  input: Input;
  sentence: string;
};

export function refuse(input: Input, message: string): Refusal {
  return { ok: false, input, message };
}
