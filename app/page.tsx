import { redirect } from "next/navigation";
import { Button } from "@/components/ui/button";
import { CenteredPage } from "@/components/ui/centered-page";
import { paths } from "@/domain/paths";
import { signOutAction } from "@/web/actions/accounts";
import { currentPerson } from "@/web/guard";
import { redirectToLogin } from "@/web/page";

export default async function FrontPage() {
  const person = (await currentPerson()) ?? (await redirectToLogin());
  const [first] = person.memberships;
  if (first) redirect(paths.overview(first.organization.slug));
  return (
    <CenteredPage title="No organization">
      <p className="text-muted">
        {person.user.email} is not a member of any organization here. Ask an admin to add you.
      </p>
      <form action={signOutAction}>
        <Button type="submit">Sign out</Button>
      </form>
    </CenteredPage>
  );
}
