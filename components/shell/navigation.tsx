"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { useOrganization } from "./organization";
import { sections } from "./sections";

/** On a phone the sections scroll sideways, and the current one may start out of sight. */
function reveal(link: HTMLElement | null) {
  const list = link?.parentElement;
  if (list) list.scrollLeft = link.offsetLeft - (list.clientWidth - link.offsetWidth) / 2;
}

export function Navigation() {
  const { slug } = useOrganization();
  // An object's timeline is a list of its events.
  const pathname = usePathname().replace(/^(\/o\/[^/]+)\/objects\//, "$1/events/");
  // The overview's path starts every other, so the last match is the right one.
  const current = sections.findLast(({ path }) => `${pathname}/`.startsWith(`${path(slug)}/`));
  return (
    <nav
      aria-label="Sections"
      className="flex gap-0.5 overflow-x-auto max-lg:col-span-full max-sm:mask-r-from-85% max-sm:pr-12 lg:flex-1 lg:flex-col"
    >
      {sections.map((section) => (
        <Link
          key={section.name}
          ref={section === current ? reveal : undefined}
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
