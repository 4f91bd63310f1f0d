"use client";

import { useActionState, useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { MIN_PASSWORD } from "@/domain/account";
import type { Result } from "@/domain/result";

type State = Result<never> | null;

type Props = {
  action: (state: State, form: FormData) => Promise<State>;
  hidden: Record<string, string>;
  /** An address that is settled already. */
  email?: string;
  password: "current-password" | "new-password" | "none";
  submit: string;
};

/** An e-mail address and a password. It works before its JavaScript has arrived. */
export function CredentialsForm({ action, hidden, email, password, submit }: Props) {
  const [state, formAction, busy] = useActionState(action, null);
  // React resets a form after its action. Reset, each field returns to what was last sent.
  const [sent, setSent] = useState<FormData | null>(null);
  const typed = (name: string) => sent?.get(name)?.toString();
  const failure = state?.ok === false ? state.failure : null;
  return (
    <form
      action={formAction}
      onSubmit={(event) => setSent(new FormData(event.currentTarget))}
      noValidate
      className="space-y-4"
    >
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Field
        label="Email"
        name="email"
        inputMode="email"
        autoCapitalize="none"
        autoComplete="username"
        autoFocus={!email}
        readOnly={Boolean(email)}
        className="read-only:bg-sunken read-only:text-muted"
        defaultValue={email ?? typed("email")}
        error={failure?.fields?.email}
      />
      {password !== "none" && (
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete={password}
          defaultValue={typed("password")}
          autoFocus={Boolean(email)}
          hint={password === "new-password" && `Choose one of at least ${MIN_PASSWORD} characters.`}
          error={failure?.fields?.password}
        />
      )}
      <FormFailure failure={failure} />
      <Button type="submit" variant="primary" busy={busy} className="h-9 w-full">
        {submit}
      </Button>
    </form>
  );
}
