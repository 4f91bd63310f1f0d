import clsx from "clsx";
import { LoaderCircle } from "lucide-react";

export const Spinner = ({ className }: { className?: string }) => (
  <LoaderCircle className={clsx("size-4 shrink-0 motion-safe:animate-spin", className)} />
);
