import { redirect } from "next/navigation";
import { CredentialsForm } from "@/components/accounts/credentials-form";
import { CenteredPage } from "@/components/ui/centered-page";
import { Notice } from "@/components/ui/notice";
import { localPath } from "@/domain/paths";
import { hasUsers } from "@/server/accounts/prepare-first-admin";
import { signInAction } from "@/web/actions/accounts";
import { consoleContext } from "@/web/console-context";
import { currentPerson } from "@/web/guard";
import type { Search } from "@/web/page";

export const metadata = { title: "Sign in" };

export default async function LoginPage({ searchParams }: { searchParams: Promise<Search> }) {
  const next = localPath((await searchParams).next);
  if (await currentPerson()) redirect(next);
  return (
    <CenteredPage title="Sign in">
      {!(await hasUsers(consoleContext())) && (
        <Notice tone="accent">
          There is no admin yet. Open the setup link that the console printed when it started.
        </Notice>
      )}
      <CredentialsForm
        action={signInAction}
        hidden={{ next }}
        password="current-password"
        submit="Sign in"
      />
    </CenteredPage>
  );
}
