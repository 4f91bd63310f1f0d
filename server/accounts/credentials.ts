import { z } from "zod";

const MIN_PASSWORD = 8;
const MAX_PASSWORD = 256;

export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "That is too long for an e-mail address.")
  .regex(/^[^\s@\0]+@[^\s@\0]+$/, "Enter an e-mail address, such as you@example.com.");

export const newPassword = z
  .string()
  .min(MIN_PASSWORD, `Use at least ${MIN_PASSWORD} characters.`)
  .max(MAX_PASSWORD, `Use at most ${MAX_PASSWORD} characters.`);

export const credentials = z.object({
  email: emailAddress,
  password: z
    .string()
    .min(1, "Enter your password.")
    .max(MAX_PASSWORD, "That password is too long."),
});
