import type { Channel } from "./channel";
import type { Hush } from "./hush";

export type GoLiveStep = "real-key" | "tested-channel" | "public-url";

/** What the overview says of alerting. */
export type Readiness = { openSteps: GoLiveStep[]; failingChannels: Channel[]; hushes: Hush[] };
