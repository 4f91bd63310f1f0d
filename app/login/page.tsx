import { redirect } from "next/navigation";
import { CredentialsForm } from "@/components/accounts/credentials-form";
import { SingleSignOn } from "@/components/accounts/single-sign-on";
import { CenteredPage } from "@/components/ui/centered-page";
import { Notice } from "@/components/ui/notice";
import { providerRefusals } from "@/domain/account";
import { localPath } from "@/domain/paths";
import { hasUsers } from "@/server/accounts/prepare-first-admin";
import { signInAction } from "@/web/actions/accounts";
import { consoleContext } from "@/web/console-context";
import { currentPerson } from "@/web/guard";
import type { Search } from "@/web/page";

export const metadata = { title: "Sign in" };

const explain = (error: unknown) =>
  Object.entries(providerRefusals).find(([name]) => name === error)?.[1] ??
  "Single sign-on was cancelled or failed. Try again; if it goes on, the console’s log has the cause.";

export default async function LoginPage({ searchParams }: { searchParams: Promise<Search> }) {
  const search = await searchParams;
  const next = localPath(search.next);
  if (await currentPerson()) redirect(next);
  const context = consoleContext();
  const { oidc, passwordSignIn, publicUrl } = context.settings;
  return (
    <CenteredPage title="Sign in">
      {!(await hasUsers(context)) && (
        <Notice tone="accent">
          There is no admin yet. Open the setup link that the console printed when it started.
        </Notice>
      )}
      {oidc && search.error && (
        <Notice tone="bad" role="alert">
          {explain(search.error)}
        </Notice>
      )}
      {oidc && <SingleSignOn publicUrl={publicUrl} next={next} isOnlyWay={!passwordSignIn} />}
      {passwordSignIn && (
        <CredentialsForm
          action={signInAction}
          hidden={{ next }}
          password="current-password"
          submit="Sign in"
        />
      )}
    </CenteredPage>
  );
}
