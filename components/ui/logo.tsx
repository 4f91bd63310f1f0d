import { Activity } from "lucide-react";

export function Logo() {
  return (
    <span className="flex items-center gap-2 font-semibold tracking-tight whitespace-nowrap">
      <span className="grid size-6 place-items-center rounded-md bg-accent-solid text-on-solid">
        <Activity className="size-4" />
      </span>
      Sursa Console
    </span>
  );
}
