import { CredentialsForm } from "@/components/accounts/credentials-form";
import { DeadLink } from "@/components/accounts/dead-link";
import { CenteredPage } from "@/components/ui/centered-page";
import { isSetupToken } from "@/server/accounts/complete-setup";
import { setUpAction } from "@/web/actions/accounts";
import { consoleContext } from "@/web/console-context";
import { searchReader, type Search } from "@/web/page";

export const metadata = { title: "Create the first admin" };

export default async function SetupPage({ searchParams }: { searchParams: Promise<Search> }) {
  const token = (searchReader(await searchParams).get("token") ?? "").trim();
  const context = consoleContext();
  if (!(await isSetupToken(context, token))) {
    return (
      <DeadLink title="This setup link does not work">
        It has been used, is over a day old, or is not complete. While there is no admin, each start
        of the console prints a new one.
      </DeadLink>
    );
  }
  const { passwordSignIn } = context.settings;
  return (
    <CenteredPage title="Create the first admin">
      {!passwordSignIn && (
        <p className="text-muted">
          Passwords are off. Enter the address that your single sign-on provider knows you by.
        </p>
      )}
      <CredentialsForm
        action={setUpAction}
        hidden={{ token }}
        password={passwordSignIn ? "new-password" : "none"}
        submit="Create admin"
      />
    </CenteredPage>
  );
}
