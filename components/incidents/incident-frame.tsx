import type { ReactNode } from "react";

type Props = { label: string; heading: ReactNode; actions?: ReactNode; children: ReactNode };

export function IncidentFrame({ label, heading, actions, children }: Props) {
  return (
    <article aria-label={label} className="card @container overflow-hidden">
      <header className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b px-4 py-2.5">
        <div className="flex min-h-8 min-w-0 flex-1 basis-64 flex-wrap items-center gap-x-2.5">
          {heading}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </article>
  );
}
