import { z } from "zod";
import { MIN_PASSWORD } from "@/domain/account";
import { emailField } from "@/server/input/email-field";

const MAX_PASSWORD = 256;

export const emailAddress = emailField("Enter an e-mail address, such as you@example.com.");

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
