import type { Incident } from "./incident";

export type Overview = {
  incidents: Incident[];
  endpoints: {
    total: number;
    /** Those whose deliveries have never been read, or cannot be read now. */
    unread: number;
  };
};
