import Link from "next/link";
import type { ComponentProps } from "react";
import { useOrganization } from "@/components/shell/organization";
import type { Charts } from "@/domain/charts";
import { writeDeliveryQuery } from "@/domain/delivery-filter";
import { paths } from "@/domain/paths";

export type ChartProps = { title: string; charts: Charts; endpointId?: string };

/** The attempts that a bar counts: their outcome or code, as the filter names it, and their period. */
type Counted = { attempt: string; from: number; to: number };

const iso = (at: number) => new Date(at).toISOString().replace(".000", "");

type Props = Omit<ComponentProps<"a">, "href"> & { counted: Counted; endpointId?: string };

/** Leads to the deliveries of the attempts that a bar counts. An endpoint's are on the same page. */
export function BarLink({ counted: { attempt, from, to }, endpointId, ...link }: Props) {
  const { slug } = useOrganization();
  const list = endpointId === undefined ? paths.deliveries(slug) : paths.endpoint(slug, endpointId);
  const href = list + writeDeliveryQuery({ attempt, from: iso(from), to: iso(to) });

  function filterHere(navigation: { preventDefault: () => void }) {
    navigation.preventDefault();
    history.pushState(null, "", href);
    document.querySelector("#deliveries [role=search]")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <Link
      {...link}
      href={href}
      prefetch={false}
      onNavigate={endpointId === undefined ? undefined : filterHere}
    />
  );
}
