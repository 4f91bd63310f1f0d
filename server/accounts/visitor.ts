/** Where a request came from. `mark` is the cookie that an earlier sign-in left in the browser. */
export type Visitor = { address: string; userAgent: string; mark?: string };
