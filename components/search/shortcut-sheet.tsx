"use client";

import { Fragment } from "react";
import { Dialog } from "@/components/ui/dialog";

const shortcuts = {
  Anywhere: {
    Search: ["/", "Ctrl K", "⌘ K"],
    "Show these shortcuts": ["?"],
    "Close what is open": ["Esc"],
  },
  "In search": { "Move through the results": ["↓", "↑"], "Open one": ["Enter"] },
  "With a delivery open": { "Next delivery": ["j"], "Previous delivery": ["k"] },
};

export const ShortcutSheet = ({ onClose }: { onClose: () => void }) => (
  <Dialog title="Keyboard shortcuts" onClose={onClose}>
    {Object.entries(shortcuts).map(([where, rows]) => (
      <section key={where} className="space-y-1.5">
        <h3 className="text-xs font-medium text-muted">{where}</h3>
        <dl className="grid grid-cols-[1fr_auto] items-center gap-y-1.5 text-sm">
          {Object.entries(rows).map(([does, keys]) => (
            <Fragment key={does}>
              <dt>{does}</dt>
              <dd className="flex justify-end gap-1.5">
                {keys.map((key) => (
                  <kbd
                    key={key}
                    className="min-w-6 rounded border bg-sunken px-1.5 text-center font-sans"
                  >
                    {key}
                  </kbd>
                ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      </section>
    ))}
  </Dialog>
);
