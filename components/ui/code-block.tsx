import type { ReactNode } from "react";

/** Text from elsewhere, shown as text. It takes the focus so that a keyboard can scroll it. */
export const CodeBlock = ({ children }: { children: ReactNode }) => (
  <pre
    tabIndex={0}
    className="max-h-72 overflow-auto rounded-md border bg-sunken px-3 py-2 font-mono text-xs leading-5 wrap-anywhere whitespace-pre-wrap"
  >
    {children}
  </pre>
);
