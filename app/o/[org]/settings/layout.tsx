import type { ReactNode } from "react";
import { SettingsTabs } from "@/components/shell/settings-tabs";
import { PageHeader } from "@/components/ui/page-header";

/** Gives the heading and the tabs. A page under it is a column of panels, and guards itself. */
export default function SettingsLayout({ children }: { children: ReactNode }) {
  return (
    <div className="max-w-4xl space-y-5">
      <PageHeader title="Settings" />
      <SettingsTabs />
      {children}
    </div>
  );
}
