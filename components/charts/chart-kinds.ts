import { AttemptsChart } from "./attempts-chart";
import { BacklogChart } from "./backlog-chart";
import { CodesChart } from "./codes-chart";
import { ResponseTimeChart } from "./response-time-chart";

export const chartKinds = [
  { title: "Attempts", Chart: AttemptsChart },
  { title: "Response time", Chart: ResponseTimeChart },
  { title: "Backlog", Chart: BacklogChart },
  { title: "Response codes", Chart: CodesChart },
] as const;
