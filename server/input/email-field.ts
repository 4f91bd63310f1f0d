import { z } from "zod";

// Left out: what cannot be seen, what a mail header reads as a second recipient, and the Kelvin
// sign, which lowercases to "k" and so would pass for someone else's address.
const PART = String.raw`[^\s\p{C}@,;:<>()"\\\u212a]+`;

/** `fault` is the message for text that is not one address. */
export const emailField = (fault: string) =>
  z
    .string()
    .trim()
    .max(254, "That is too long for an e-mail address.")
    .regex(new RegExp(`^${PART}@${PART}$`, "u"), fault)
    .toLowerCase()
    .normalize();
