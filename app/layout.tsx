import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClockProvider } from "@/components/ui/clock";
import { readerClock } from "@/web/page";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Sursa Console", template: "%s · Sursa Console" },
  robots: { index: false },
};

// Every page depends on who asks, and carries a nonce.
export const dynamic = "force-dynamic";

export default async function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={GeistSans.variable}>
      <body>
        <ClockProvider initial={await readerClock()}>{children}</ClockProvider>
      </body>
    </html>
  );
}
