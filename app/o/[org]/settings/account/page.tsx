import { AccountPanels } from "@/components/accounts/account-panels";
import { accountSource } from "@/components/accounts/account-sources";
import { entry, Preload } from "@/components/live/preload";
import { readAccount } from "@/server/accounts/read-account";
import { onOwnAccount } from "@/web/own-account";
import { found, guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Account" };

export default async function AccountPage({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const account = found(await onOwnAccount(readAccount)(scope, null));
  return (
    <Preload entries={[entry(accountSource(scope.organization.slug), account)]}>
      <AccountPanels />
    </Preload>
  );
}
