export function Progress({ label, done, total }: { label: string; done: number; total: number }) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
      className="h-1.5 w-full min-w-32 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full bg-accent-solid transition-[width]"
        style={{ width: `${(100 * done) / Math.max(total, 1)}%` }}
      />
    </div>
  );
}
