import { FlaskConical, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { SearchButton } from "@/components/search/search-button";
import { buttonStyle } from "@/components/ui/button-style";
import { Logo } from "@/components/ui/logo";
import { signOutAction } from "@/web/actions/accounts";
import { Navigation } from "./navigation";
import type { CurrentOrganization } from "./organization";
import { DataAge, SyncNotices } from "./sync-status";

type Props = { organization: CurrentOrganization; email: string; children: ReactNode };

/** The frame around every page of an organization: a sidebar, or a top bar on a narrow screen. */
export function Shell({ organization, email, children }: Props) {
  return (
    <div className="lg:grid lg:grid-cols-[13.5rem_minmax(0,1fr)]">
      <a
        href="#content"
        className="sr-only focus:not-sr-only focus:fixed focus:z-50 focus:bg-surface focus:p-2"
      >
        Skip to the content
      </a>
      <header className="grid grid-cols-[1fr_auto_auto] items-center gap-x-2 gap-y-1.5 border-b bg-sunken p-2 lg:sticky lg:top-0 lg:flex lg:h-dvh lg:flex-col lg:items-stretch lg:gap-3 lg:border-r lg:border-b-0 lg:p-3">
        <div className="px-2 lg:py-2">
          <Logo />
        </div>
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
        {organization.kind === "sandbox" && (
          <p className="flex items-center justify-center gap-2 bg-warning-soft px-4 py-1.5 text-xs text-warning">
            <FlaskConical className="size-3.5 shrink-0" />
            <span>
              <strong className="font-semibold">Sandbox.</strong> A local stand-in for Sursa, with
              made-up data.
              <span className="max-sm:hidden">
                {" "}
                Set SURSA_ADMIN_KEY to manage your own organization.
              </span>
            </span>
          </p>
        )}
        <div className="mx-auto max-w-[90rem] space-y-5 p-4 pb-24 lg:px-8 lg:pt-6">
          <SyncNotices />
          {children}
        </div>
      </main>
    </div>
  );
}
