export type Tone = "good" | "warning" | "bad" | "accent" | "neutral";

export const toneText: Record<Tone, string> = {
  good: "text-good",
  warning: "text-warning",
  bad: "text-bad",
  accent: "text-accent",
  neutral: "text-muted",
};

export const toneGround: Record<Tone, string> = {
  good: "bg-good-soft",
  warning: "bg-warning-soft",
  bad: "bg-bad-soft",
  accent: "bg-accent-soft",
  neutral: "bg-hover",
};
