import { storableText } from "./typed-text";

/** One of Sursa's ids as a person pasted it. Ids are opaque, so their case is kept. */
export const sursaId = storableText
  .trim()
  .min(1, "Enter an id.")
  .max(512, "That is too long for an id.");
