"use client";

import { useActionState, useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import type { Result } from "@/domain/result";

type State = Result<never> | null;

type Props = {
  action: (state: State, form: FormData) => Promise<State>;
  hidden: Record<string, string>;
  password: "current-password" | "new-password";
  submit: string;
};

/** An e-mail address and a password. It works before its JavaScript has arrived. */
export function CredentialsForm({ action, hidden, password, submit }: Props) {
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
        autoFocus
        defaultValue={typed("email")}
        error={failure?.fields?.email}
      />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete={password}
        defaultValue={typed("password")}
        error={failure?.fields?.password}
      />
      <FormFailure failure={failure} />
      <Button type="submit" variant="primary" busy={busy} className="h-9 w-full">
        {submit}
      </Button>
    </form>
  );
}
