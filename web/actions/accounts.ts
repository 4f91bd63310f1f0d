"use server";

import { CredentialsSignin } from "next-auth";
import { redirect } from "next/navigation";
import { localPath } from "@/domain/paths";
import { fail, type Result } from "@/domain/result";
import { completeSetup, setupInput } from "@/server/accounts/complete-setup";
import { credentials } from "@/server/accounts/credentials";
import { endSession } from "@/server/accounts/session";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { signIn, signOut } from "../auth";
import { consoleContext } from "../console-context";
import { currentPerson } from "../guard";
import { parseInput } from "../parse-input";
import { currentVisitor } from "../visitor";

type FormState = Result<never> | null;

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  const input = parseInput(credentials, Object.fromEntries(form));
  if (!input.ok) return input;
  try {
    await signIn("credentials", { ...input.value, redirect: false, redirectTo: "/" });
  } catch (error) {
    if (!(error instanceof CredentialsSignin)) throw error;
    return fail({ kind: "refused", message: "The e-mail address or the password is wrong." });
  }
  redirect(localPath(form.get("next")));
}

export async function setUpAction(state: FormState, form: FormData): Promise<FormState> {
  const input = parseInput(setupInput, Object.fromEntries(form));
  if (!input.ok) return input;
  const result = await completeSetup(consoleContext(), input.value, await currentVisitor());
  return result.ok ? signInAction(state, form) : result;
}

export async function signOutAction() {
  const person = await currentPerson();
  if (person) {
    const { sessionId, actor } = person;
    const context = consoleContext();
    await endSession(context, sessionId);
    await writeAuditEntry(
      { ...context, actor },
      { action: "account.sign-out", target: actor.email },
      "done",
    );
  }
  await signOut({ redirect: false, redirectTo: "/" });
  redirect("/login");
}
