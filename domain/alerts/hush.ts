/** An incident that someone acknowledged or, with `until`, snoozed. */
export type Hush = { endpointId: string; at: number; by: string; until: number | null };

export const snoozeHours = [1, 4, 24] as const;
