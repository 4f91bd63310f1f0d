/** One request from Sursa to a receiver. */
export type Attempt = {
  startedAt: number;
  /** Null when the receiver gave no answer; `error` then says why, if Sursa does. */
  statusCode: number | null;
  durationMs: number | null;
  error: string | null;
  responseBody: string | null;
  /** The response was longer than the part that we keep. */
  responseCut: boolean;
};

export const isSuccess = (statusCode: number | null) =>
  statusCode !== null && statusCode >= 200 && statusCode < 300;

/** What came back, in a word or few: "503", or Sursa's account of why nothing did. */
export const answerOf = ({ statusCode, error }: Pick<Attempt, "statusCode" | "error">) =>
  statusCode === null ? (error ?? "no answer") : String(statusCode);
