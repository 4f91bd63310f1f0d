export type ChannelKind = "email" | "webhook" | "environment";

/** Where alerts go, as pages show it. A webhook's label is its masked URL. */
export type Channel = {
  id: number;
  kind: ChannelKind;
  label: string;
  testing: boolean;
  testedAt: number | null;
  failing: { reason: string; since: number | null } | null;
  /** Messages that it has yet to accept. */
  waiting: number;
};

export type SentAlert = {
  id: number;
  subject: string;
  channel: string;
  createdAt: number;
  state: "sent" | "waiting" | "given-up";
};

export type AlertSettings = { channels: Channel[]; recent: SentAlert[]; canMail: boolean };

/** Enough of a webhook's URL to tell it from another, and too little to call it. */
export function maskWebhookUrl(url: URL) {
  // Some services make the first label of the host the secret.
  const host = url.host.replace(/^[^.]*[a-z][^.]*(?=(\.[^.]+){3,}$)/, "…");
  const rest = url.pathname + url.search;
  return `${host}/…${rest.length >= 24 ? rest.slice(-4) : ""}`;
}
