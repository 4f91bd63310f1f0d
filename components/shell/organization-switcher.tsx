import { Check, ChevronsUpDown } from "lucide-react";
import { labelWords, type OrganizationName } from "@/domain/organization";
import { paths } from "@/domain/paths";
import { LabelBadge } from "./organization-label";

type Props = { current: OrganizationName; all: OrganizationName[] };

const item = "flex min-h-9 items-center gap-2 rounded-md px-2 -outline-offset-2! hover:bg-hover";

/**
 * The browser's own popover, which costs no script. Its links load a page afresh, so that nothing
 * of one organization stays on screen in another.
 */
export function OrganizationSwitcher({ current, all }: Props) {
  const { name, label } = current;
  // The sandbox is named after its label.
  const kind = label === "sandbox" ? "Demo data" : labelWords[label];
  return (
    <div className="min-w-0">
      <button
        type="button"
        popoverTarget="organizations"
        aria-label={`Switch organization: ${name}, ${kind}`}
        title={name}
        className="card flex max-w-full items-center gap-2 px-2.5 py-1 text-left hover:bg-hover lg:w-full lg:py-1.5"
      >
        <span className="min-w-0 flex-1">
          <span className="block truncate text-sm font-semibold">{name}</span>
          <span
            className={`block text-xs font-medium ${label === "production" ? "text-accent" : "text-warning"}`}
          >
            {kind}
          </span>
        </span>
        <ChevronsUpDown className="size-3.5 shrink-0 text-muted" />
      </button>
      <nav
        id="organizations"
        popover="auto"
        aria-label="Organizations"
        className="card absolute top-15 left-2 max-h-[70dvh] w-76 p-1 text-sm text-ink shadow-floating lg:fixed lg:top-29.5 lg:left-3"
      >
        {all.map((other) => (
          <a
            key={other.slug}
            href={paths.overview(other.slug)}
            aria-current={other.slug === current.slug || undefined}
            className={item}
          >
            <Check
              className={`size-3.5 shrink-0 ${other.slug === current.slug ? "" : "invisible"}`}
            />
            <span className="min-w-0 flex-1 truncate font-medium">{other.name}</span>
            <LabelBadge label={other.label} />
          </a>
        ))}
        <hr className="-mx-1 my-1" />
        <a href={paths.settings(current.slug)} className={`${item} pl-7.5 text-muted`}>
          Manage organizations
        </a>
      </nav>
    </div>
  );
}
