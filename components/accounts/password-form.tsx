"use client";

import type { FormEvent } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Toast, useShow } from "@/components/ui/stage";
import { MIN_PASSWORD } from "@/domain/account";
import { counted } from "@/domain/count";
import { changePasswordAction } from "@/web/actions/own-account";

export function PasswordForm({ email }: { email: string }) {
  const show = useShow();
  const { run, busy, failure } = useAction(changePasswordAction);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = (name: string) => String(new FormData(form).get(name));
    void run({ current: typed("current"), password: typed("password") }, ({ ended }) => {
      form.reset();
      const text = ended > 0 ? `${counted(ended, "other sign-in")} ended.` : "";
      show("password", <Toast tone="good" title="Password changed" text={text} />);
    });
  }

  // POST, so that a submit before the script has loaded puts no password in the address.
  return (
    <form method="post" onSubmit={submit} noValidate className="max-w-sm space-y-3">
      <input hidden readOnly autoComplete="username" value={email} />
      <Field
        label="Current password"
        name="current"
        type="password"
        autoComplete="current-password"
        error={failure?.fields?.current}
      />
      <Field
        label="New password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint={`At least ${MIN_PASSWORD} characters. Your other sign-ins will end.`}
        error={failure?.fields?.password}
      />
      <FormFailure failure={failure} />
      <Button type="submit" busy={busy}>
        Change password
      </Button>
    </form>
  );
}
