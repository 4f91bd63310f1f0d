"use client";

import { Button } from "./button";

type Props = {
  page: { newer: string | null; older: string | null };
  onMove: (cursor: { before?: string; after?: string }) => void;
};

export function Pager({ page: { newer, older }, onMove }: Props) {
  if (!newer && !older) return null;
  return (
    <nav aria-label="Pages" className="flex justify-end gap-2">
      {newer && (
        <Button variant="quiet" onClick={() => onMove({})}>
          Newest
        </Button>
      )}
      <Button disabled={!newer} onClick={() => newer && onMove({ after: newer })}>
        Newer
      </Button>
      <Button disabled={!older} onClick={() => older && onMove({ before: older })}>
        Older
      </Button>
    </nav>
  );
}
