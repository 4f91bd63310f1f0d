import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { SearchButton } from "@/components/search/search-button";
import { buttonStyle } from "@/components/ui/button-style";
import { Logo } from "@/components/ui/logo";
import type { OrganizationName } from "@/domain/organization";
import { signOutAction } from "@/web/actions/accounts";
import { Navigation } from "./navigation";
import type { CurrentOrganization } from "./organization";
import { OrganizationBand } from "./organization-band";
import { OrganizationSwitcher } from "./organization-switcher";
import { DataAge, SyncNotices } from "./sync-status";

type Props = {
  organization: CurrentOrganization;
  all: OrganizationName[];
  email: string;
  children: ReactNode;
};

/** The frame around every page of an organization: a sidebar, or a top bar on a narrow screen. */
export function Shell({ organization, all, email, children }: Props) {
  return (
    <div className="lg:grid lg:grid-cols-[13.5rem_minmax(0,1fr)]">
      <a
        href="#content"
        className="sr-only focus:not-sr-only focus:fixed focus:z-50 focus:bg-surface focus:p-2"
      >
        Skip to the content
      </a>
      <header className="grid grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-x-2 gap-y-1.5 border-b bg-sunken p-2 lg:sticky lg:top-0 lg:flex lg:h-dvh lg:flex-col lg:items-stretch lg:gap-3 lg:border-r lg:border-b-0 lg:p-3">
        <div className="px-2 py-2 max-lg:hidden">
          <Logo />
        </div>
        <OrganizationSwitcher current={organization} all={all} />
        <SearchButton />
        <div className="flex items-center gap-1 lg:order-last lg:flex-col lg:items-stretch lg:pl-2">
          <DataAge />
          <form action={signOutAction} className="flex items-center justify-between gap-1">
            <span className="truncate text-xs text-muted max-lg:hidden" title={email}>
              {email}
            </span>
            <button aria-label="Sign out" title="Sign out" className={buttonStyle("quiet")}>
              <LogOut className="size-3.5" />
            </button>
          </form>
        </div>
        <Navigation />
      </header>
      <main id="content" className="min-w-0">
        <OrganizationBand {...organization} />
        <div className="mx-auto max-w-[90rem] space-y-5 p-4 pb-24 lg:px-8 lg:pt-6">
          <SyncNotices />
          {children}
        </div>
      </main>
    </div>
  );
}
