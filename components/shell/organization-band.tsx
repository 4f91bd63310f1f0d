import { FlaskConical } from "lucide-react";
import Link from "next/link";
import { labelWords, type OrganizationName } from "@/domain/organization";
import { paths } from "@/domain/paths";

/** Runs across the top of every page of an organization that is not in production. */
export function OrganizationBand({ slug, name, label }: OrganizationName) {
  if (label === "production") return null;
  return (
    <p className="flex items-center justify-center gap-2 bg-warning-soft px-4 py-1.5 text-xs text-warning">
      <FlaskConical className="size-3.5 shrink-0" />
      <span className="min-w-0 wrap-anywhere">
        <strong className="font-semibold">{labelWords[label]}.</strong>{" "}
        {label === "sandbox" ? (
          <>
            A local stand-in for Sursa, with made-up data.{" "}
            <span className="max-sm:hidden">
              Set SURSA_ADMIN_KEY, or{" "}
              <Link href={paths.settings(slug)} prefetch={false} className="underline">
                add your own organization
              </Link>
              .
            </span>
          </>
        ) : (
          `You are in ${name}, which is not production.`
        )}
      </span>
    </p>
  );
}
