import Link from "next/link";
import { CredentialsForm } from "@/components/accounts/credentials-form";
import { CenteredPage } from "@/components/ui/centered-page";
import { isSetupToken } from "@/server/accounts/complete-setup";
import { setUpAction } from "@/web/actions/accounts";
import { consoleContext } from "@/web/console-context";
import { searchReader, type Search } from "@/web/page";

export const metadata = { title: "Create the first admin" };

export default async function SetupPage({ searchParams }: { searchParams: Promise<Search> }) {
  const token =
    searchReader(await searchParams)
      .get("token")
      ?.trim() ?? "";
  if (!(await isSetupToken(consoleContext(), token))) {
    return (
      <CenteredPage title="This setup link does not work">
        <p className="text-muted">
          It has been used already, or part of it is missing.{" "}
          <Link href="/login" prefetch={false} className="link">
            Go to sign-in
          </Link>
        </p>
      </CenteredPage>
    );
  }
  return (
    <CenteredPage title="Create the first admin">
      <CredentialsForm
        action={setUpAction}
        hidden={{ token }}
        password="new-password"
        submit="Create admin"
      />
    </CenteredPage>
  );
}
