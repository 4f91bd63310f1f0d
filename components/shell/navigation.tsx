"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { useOrganization } from "./organization";
import { sections } from "./sections";

export function Navigation() {
  const { slug } = useOrganization();
  const pathname = usePathname();
  // The overview's path starts every other, so the last match is the right one.
  const current = sections.findLast(({ path }) => `${pathname}/`.startsWith(`${path(slug)}/`));
  return (
    <nav
      aria-label="Sections"
      className="flex gap-0.5 overflow-x-auto max-lg:col-span-full lg:flex-1 lg:flex-col"
    >
      {sections.map((section) => (
        <Link
          key={section.name}
          href={section.path(slug)}
          prefetch={false}
          aria-current={section === current ? "page" : undefined}
          className="flex h-8 shrink-0 items-center gap-2 rounded-md px-2 text-sm font-medium text-muted -outline-offset-2! hover:bg-hover hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
        >
          <section.icon className="size-4 max-sm:hidden" />
          {section.name}
        </Link>
      ))}
    </nav>
  );
}
