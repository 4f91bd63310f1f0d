"use client";

import { Search } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { late } from "@/components/ui/late";
import { useKeys } from "@/components/ui/use-keys";
import { Palette } from "./palette";

const ShortcutSheet = late(async () => (await import("./shortcut-sheet")).ShortcutSheet);

/** Opens the palette, by a tap or by its keys, and the sheet that lists those. */
export function SearchButton() {
  const [open, setOpen] = useState<"palette" | "shortcuts" | null>(null);
  // At once, so that the very next key lands in the field and a phone raises its keyboard.
  const openPalette = () => flushSync(() => setOpen("palette"));
  useKeys({ "/": openPalette, "?": () => setOpen("shortcuts") });
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.metaKey || event.ctrlKey) || event.key?.toLowerCase() !== "k") return;
      event.preventDefault();
      // A dialog may hold the only copy of a secret.
      if (document.querySelector("[role=dialog][data-state=open]")) return;
      flushSync(() => setOpen((was) => (was === "palette" ? null : "palette")));
    }
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-label="Search"
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={openPalette}
        className="flex h-8 shrink-0 items-center gap-2 rounded-md px-2 text-sm text-muted hover:text-ink lg:border lg:border-line-strong lg:bg-surface lg:shadow-raised"
      >
        <Search className="size-4" />
        <span className="flex flex-1 justify-between max-lg:hidden">
          Search <kbd className="font-sans">/</kbd>
        </span>
      </button>
      {open === "palette" && <Palette onClose={(next) => setOpen(next ?? null)} />}
      {open === "shortcuts" && <ShortcutSheet onClose={() => setOpen(null)} />}
    </>
  );
}
