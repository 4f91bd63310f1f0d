import type { ReactNode } from "react";

export const Rows = ({ children }: { children: ReactNode }) => (
  <ul className="-mx-4 -mb-4 divide-y border-t">{children}</ul>
);

type Props = { title: string; badges?: ReactNode; actions?: ReactNode; children: ReactNode };

/** A name, a line about it, and what can be done with it. */
export function Row({ title, badges, actions, children }: Props) {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-2.5">
      <div className="min-w-0 flex-1 basis-56">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-medium wrap-anywhere">{title}</span>
          {badges}
        </p>
        <p className="text-sm wrap-anywhere text-muted">{children}</p>
      </div>
      {actions && <div className="flex gap-2">{actions}</div>}
    </li>
  );
}
