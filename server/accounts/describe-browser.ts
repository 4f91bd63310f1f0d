// Each also claims to be the ones after it.
const browsers = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const systems = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  "Mac OS": "macOS",
  CrOS: "ChromeOS",
  Linux: "Linux",
};

/** "Firefox on Windows": enough for someone to tell their own sign-ins apart. */
export function describeBrowser(userAgent: string) {
  const firstOf = (names: Record<string, string>) =>
    Object.entries(names).find(([word]) => userAgent.includes(word))?.[1];
  return [firstOf(browsers) ?? "Unknown browser", firstOf(systems)].filter(Boolean).join(" on ");
}
