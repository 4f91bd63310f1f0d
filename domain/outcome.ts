/** What an action has come to, as it is reported. `working` means that there is more to come. */
export type Outcome = {
  tone: "working" | "good" | "warning" | "bad";
  title: string;
  text: string;
};

/** Where to go for what the API would not do. */
export const SURSA_WEBHOOKS_PAGE = "Administration → Integrations → Webhooks and API";
