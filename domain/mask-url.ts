export const MASK = "***";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Chat and automation services put the credential in the path. Words and slugs do not match. */
export const looksRandom = (text: string) =>
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.test(text) ||
  (text.length >= 16 && count(text, /[A-Z]/g) >= 5 && /[a-z\d]/.test(text)) ||
  (text.match(/[a-z\d]{16,}/gi) ?? []).some((run) => count(run, /\d/g) >= 2);

/** It takes any text, since what Sursa holds as a URL need not parse as one. */
export function splitUrl(url: string) {
  const [, scheme = "", userInfo, host = "", path = "", query, fragment] =
    /^([^/?#]*\/\/)?(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(url) ?? [];
  const parameters = query?.split("&").map((parameter) => {
    const [, name = "", value = ""] = /^([^=]*)=([^=].*)$/s.exec(parameter) ?? [];
    // With no value, the parameter may itself be the credential.
    return name ? { name, value } : { name: null, value: parameter };
  });
  return { scheme, userInfo, host, segments: path.split("/"), parameters, fragment };
}

export const maskPath = (segments: string[]) =>
  segments.map((segment) => (looksRandom(segment) ? MASK : segment)).join("/");

/** Hides the parts of a URL that people put credentials in. */
export function maskUrl(url: string) {
  const { scheme, userInfo, host, segments, parameters, fragment } = splitUrl(url);
  const query = parameters?.map(({ name }) => (name ? `${name}=${MASK}` : MASK)).join("&");
  return [
    scheme,
    userInfo && `${MASK}@`,
    host,
    maskPath(segments),
    query && `?${query}`,
    fragment && `#${MASK}`,
  ].join("");
}

/** The same for each URL in a text. What ends a sentence is not part of one. */
export const maskUrlsIn = (text: string) =>
  text.replace(/https?:\/\/[^\s"<>\\]*[^\s"<>\\.,;:)'”]/gi, maskUrl);
