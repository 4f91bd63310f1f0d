"use server";

import { redirect } from "next/navigation";
import { localPath, paths } from "@/domain/paths";
import type { Result } from "@/domain/result";
import { completeSetup, setupInput } from "@/server/accounts/complete-setup";
import { credentials } from "@/server/accounts/credentials";
import { endSignIns } from "@/server/accounts/end-sign-ins";
import {
  acceptInvitation,
  acceptInvitationInput,
} from "@/server/accounts/members/accept-invitation";
import { signInWithPassword } from "@/server/accounts/sign-in-with-password";
import { keepSession, signOut } from "../auth";
import { consoleContext } from "../console-context";
import { currentPerson } from "../guard";
import { parseInput } from "../parse-input";
import { currentVisitor } from "../visitor";

// The ways in and out, which are the only actions open to someone who is not signed in.

type FormState = Result<never> | null;

const fieldsOf = (form: unknown) => (form instanceof FormData ? Object.fromEntries(form) : {});

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  const input = parseInput(credentials, fieldsOf(form));
  if (!input.ok) return input;
  const session = await signInWithPassword(consoleContext(), input.value, await currentVisitor());
  if (!session.ok) return session;
  await keepSession(session.value, input.value.email);
  redirect(localPath(form.get("next")));
}

export async function setUpAction(state: FormState, form: FormData): Promise<FormState> {
  const context = consoleContext();
  const input = parseInput(setupInput(context), fieldsOf(form));
  if (!input.ok) return input;
  const result = await completeSetup(context, input.value, await currentVisitor());
  if (!result.ok) return result;
  return context.settings.passwordSignIn ? signInAction(state, form) : redirect(paths.login("/"));
}

export async function acceptInvitationAction(_: FormState, form: FormData): Promise<FormState> {
  const input = parseInput(acceptInvitationInput, fieldsOf(form));
  if (!input.ok) return input;
  const [visitor, person] = await Promise.all([currentVisitor(), currentPerson()]);
  const accepted = await acceptInvitation(consoleContext(), input.value, visitor, person?.user.id);
  if (!accepted.ok) return accepted;
  const { org, email, token } = accepted.value;
  if (token !== null) await keepSession(token, email);
  redirect(paths.overview(org));
}

export async function signOutAction() {
  const person = await currentPerson();
  if (person) await endSignIns(consoleContext(), person, { which: person.sessionId });
  await signOut({ redirect: false, redirectTo: "/" });
  redirect(paths.login("/"));
}
