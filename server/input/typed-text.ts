import { z } from "zod";

/** Text that could be stored. PostgreSQL refuses a NUL even in a query, so it is stopped here. */
export const storableText = z
  .string()
  .refine(
    (text) => !text.includes("\0") && text.isWellFormed(),
    "That holds a character that is not text.",
  );

/** A word of a filter, in which case carries no meaning. */
export const filterWord = storableText.trim().toLowerCase();
