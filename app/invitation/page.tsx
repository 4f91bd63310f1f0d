import { CredentialsForm } from "@/components/accounts/credentials-form";
import { DeadLink } from "@/components/accounts/dead-link";
import { SingleSignOn } from "@/components/accounts/single-sign-on";
import { CenteredPage } from "@/components/ui/centered-page";
import { withArticle } from "@/domain/account";
import { paths } from "@/domain/paths";
import { openInvitation } from "@/server/accounts/members/find-invitations";
import { acceptInvitationAction } from "@/web/actions/accounts";
import { consoleContext } from "@/web/console-context";
import { currentPerson } from "@/web/guard";
import { searchReader, type Search } from "@/web/page";

export const metadata = { title: "Invitation" };

/** Opening the link spends nothing, as mail scanners open links too. */
export default async function InvitationPage({ searchParams }: { searchParams: Promise<Search> }) {
  const token = searchReader(await searchParams).get("token") ?? "";
  const context = consoleContext();
  const opened = await openInvitation(context, token);
  if (!opened) {
    return (
      <DeadLink title="This invitation does not work">
        It has been used, revoked or replaced, has expired, or is not complete. Ask an admin for a
        new one.
      </DeadLink>
    );
  }

  const { account, invitation } = opened;
  const { email, organization, invitedBy, role } = invitation;
  const { oidc, passwordSignIn, publicUrl } = context.settings;
  const isSignedIn = (await currentPerson())?.user.email === email;
  const takesPassword = passwordSignIn && !(oidc && account?.passwordHash === null);
  const password = account ? "current-password" : "new-password";
  return (
    <CenteredPage title={`Join ${organization.name}`}>
      <p className="wrap-anywhere text-muted">
        {invitedBy} has invited {email} as {withArticle(role)}.
        {account && !isSignedIn && " That address has an account here, so sign in to accept."}
      </p>
      {oidc && !isSignedIn && (
        <SingleSignOn
          publicUrl={publicUrl}
          next={paths.overview(organization.slug)}
          isOnlyWay={!takesPassword}
        />
      )}
      {(isSignedIn || takesPassword) && (
        <CredentialsForm
          action={acceptInvitationAction}
          hidden={{ token }}
          email={email}
          password={isSignedIn ? "none" : password}
          submit="Accept invitation"
        />
      )}
    </CenteredPage>
  );
}
