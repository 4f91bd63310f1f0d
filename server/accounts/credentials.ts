import { z } from "zod";
import { MIN_PASSWORD } from "@/domain/account";

const MAX_PASSWORD = 256;

// Left out: what cannot be seen, what a mail header reads as a second recipient, and the Kelvin
// sign, which lowercases to "k" and so would pass for someone else's address.
const PART = String.raw`[^\s\p{C}@,;:<>()"\\\u212a]+`;

export const emailAddress = z
  .string()
  .trim()
  .max(254, "That is too long for an e-mail address.")
  .regex(new RegExp(`^${PART}@${PART}$`, "u"), "Enter an e-mail address, such as you@example.com.")
  .toLowerCase()
  .normalize();

export const newPassword = z
  .string()
  .min(MIN_PASSWORD, `Use at least ${MIN_PASSWORD} characters.`)
  .max(MAX_PASSWORD, `Use at most ${MAX_PASSWORD} characters.`);

export const typedPassword = z
  .string()
  .min(1, "Enter your password.")
  .max(MAX_PASSWORD, "That password is too long.");

export const credentials = z.object({ email: emailAddress, password: typedPassword });

export type Credentials = z.output<typeof credentials>;
