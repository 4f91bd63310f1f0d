import type { ReactNode } from "react";

type Props = {
  label: string;
  heading: ReactNode;
  actions?: ReactNode;
  footer: ReactNode;
  children: ReactNode;
};

/** The actions stand beside the heading or, on a phone, after what they answer. */
export function IncidentFrame({ label, heading, actions, footer, children }: Props) {
  return (
    <article aria-label={label} className="card @container overflow-hidden">
      <div className="grid grid-cols-1 @xl:grid-cols-[minmax(0,1fr)_auto]">
        <header className="flex min-h-11 flex-wrap items-center gap-x-2.5 px-4 py-2">
          {heading}
        </header>
        <div className="col-span-full border-t">{children}</div>
        <div className="flex flex-wrap items-center gap-2 px-4 py-2.5 empty:hidden @max-xl:border-t @xl:col-start-2 @xl:row-start-1">
          {actions}
        </div>
      </div>
      {footer}
    </article>
  );
}
