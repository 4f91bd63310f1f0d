import { TriangleAlert } from "lucide-react";
import type { Cautioned } from "@/domain/caution";

/** Why sending a delivery again could make things worse, said before the click. */
export const Cautions = ({ of }: { of: Pick<Cautioned, "cautions"> }) =>
  of.cautions.map(({ kind, text }) => (
    <span key={kind} className="mt-0.5 flex gap-1.5 text-xs leading-4.5 text-warning">
      <TriangleAlert className="mt-0.75 size-3 shrink-0" />
      {text}
    </span>
  ));
