const unstorable = /[\0\p{Surrogate}]/gu;

/** PostgreSQL refuses a NUL or half of a surrogate pair. */
export const storable = (text: string) => text.replace(unstorable, "\uFFFD");

export const hideSecrets = (text: string) => text.replace(/whsec_[\w+/=-]{8,}/g, "whsec_[hidden]");

/** The longest start of the text that fits, without splitting a character. */
export function firstBytes(text: string, limit: number): string {
  if (text.length * 3 <= limit) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(limit)).read);
}
