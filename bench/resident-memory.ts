import { execFileSync } from "node:child_process";

export const residentMegabytes = (pid: number) =>
  (Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1024) / 1e6;
