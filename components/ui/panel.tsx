import { useId, type ReactNode } from "react";

type Props = { title: string; id?: string; action?: ReactNode; children: ReactNode };

export function Panel({ title, id, action, children }: Props) {
  const titleId = useId();
  return (
    <section id={id} aria-labelledby={titleId} className="card min-w-0 space-y-3 p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={titleId} className="font-semibold">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}
