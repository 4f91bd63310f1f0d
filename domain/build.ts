/** A digest of the source, which the build writes into both the server's and the browser's code. */
export const BUILD = process.env.NEXT_PUBLIC_BUILD ?? "development";

/** Each reply to a poll names the server's build, so that an older tab can tell. */
export const BUILD_HEADER = "X-Console-Build";
