"use client";

import copyToClipboard from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "./button";

function useCopy(text: string) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);
  // The library also works over plain http, where browsers hide the Clipboard API.
  return {
    copied,
    copy: async () => setCopied(await copyToClipboard(text, { format: "text/plain" })),
  };
}

export function CopyButton({ text, what }: { text: string; what: string }) {
  const { copied, copy } = useCopy(text);
  return (
    <Button
      icon={copied ? Check : Copy}
      aria-label={copied ? "Copied" : `Copy ${what}`}
      onClick={copy}
    >
      {copied ? "Copied" : "Copy"}
    </Button>
  );
}

/** An id or address that copies itself on a click. */
export function Copyable({ text }: { text: string }) {
  const { copied, copy } = useCopy(text);
  const Icon = copied ? Check : Copy;
  return (
    <button
      type="button"
      title={copied ? "Copied" : `Copy ${text}`}
      onClick={copy}
      className="group relative inline-flex min-h-6 max-w-full items-center gap-1.5 rounded font-mono text-xs hover:text-accent"
    >
      <span className="truncate">{text}</span>
      <Icon className="size-3 shrink-0 text-muted group-hover:text-accent" />
    </button>
  );
}
