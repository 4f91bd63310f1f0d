import { z } from "zod";

/** Text that could be stored. PostgreSQL refuses a NUL even in a query, so it is stopped here. */
export const storableText = z
  .string()
  .refine(
    (text) => !text.includes("\0") && text.isWellFormed(),
    "That holds a character that is not text.",
  );

/** One of Sursa's ids as a person pasted it. Ids are opaque, so their case is kept. */
export const sursaId = storableText
  .trim()
  .min(1, "Enter an id.")
  .max(512, "That is too long for an id.");
