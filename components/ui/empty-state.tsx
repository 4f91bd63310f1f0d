import type { ReactNode } from "react";

type Props = { title: string; action?: ReactNode; children?: ReactNode };

export function EmptyState({ title, action, children }: Props) {
  return (
    <div className="flex flex-col items-center gap-1 px-6 py-14 text-center">
      <p className="font-medium">{title}</p>
      {children && <p className="max-w-md text-sm text-muted">{children}</p>}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}
