"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import { paths } from "@/domain/paths";
import { useOrganization } from "./organization";

const tabs = [
  { name: "Organization", segment: null },
  { name: "Alerts", segment: "alerts" },
  { name: "Members", segment: "members" },
  { name: "Account", segment: "account" },
];

export function SettingsTabs() {
  const settings = paths.settings(useOrganization().slug);
  const current = useSelectedLayoutSegment();
  return (
    <nav aria-label="Settings" className="flex gap-5 overflow-x-auto border-b">
      {tabs.map(({ name, segment }) => (
        <Link
          key={name}
          href={segment ? `${settings}/${segment}` : settings}
          prefetch={false}
          aria-current={segment === current ? "page" : undefined}
          className="flex h-9 shrink-0 items-center border-b-2 border-transparent text-sm font-medium text-muted -outline-offset-2! hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
