"use client";

import { useState, type ReactNode } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Spinner } from "@/components/ui/spinner";
import { Toast, useShow } from "@/components/ui/stage";
import {
  EVENTS_PER_PUBLISH,
  isReceiverFault,
  receiverFaults,
  skips,
  type ReceiverFault,
  type SandboxState,
} from "@/domain/sandbox";
import { formatSpan } from "@/domain/time";
import { fastForwardAction, publishEventsAction, setReceiverAction } from "@/web/actions/sandbox";
import { useSandbox } from "./use-sandbox";

type Receiver = SandboxState["receivers"][number];

type ControlProps<Input, Value> = {
  action: Parameters<typeof useAction<Input, Value>>[0];
  input: Input;
  label?: string;
  report: (value: Value) => { title: string; text: string };
  children: ReactNode;
};

function Control<Input, Value>({
  action,
  input,
  label,
  report,
  children,
}: ControlProps<Input, Value>) {
  const { run, busy } = useAction(action, "The sandbox did not do that");
  const show = useShow();
  const onDone = (value: Value) => show("sandbox", <Toast tone="good" {...report(value)} />);
  return (
    <ActionButton
      permission="control-sandbox"
      aria-label={label}
      busy={busy}
      onClick={() => run(input, onDone)}
    >
      {children}
    </ActionButton>
  );
}

const Step = ({ title, children }: { title: string; children: ReactNode }) => (
  <li className="space-y-1.5">
    <h3 className="font-medium">{title}</h3>
    {children}
  </li>
);

const FastForward = ({ ms }: { ms: number }) => (
  <Control
    action={fastForwardAction}
    input={{ ms }}
    label={`Fast-forward ${formatSpan(ms)}`}
    report={(progress) => ({
      title: `Fast-forward${progress === "done" ? "ed" : "ing"} ${formatSpan(ms)}`,
      text:
        progress === "done"
          ? "Every attempt that fell due has been made."
          : "Attempts show as they are made. A slow receiver takes its time over each.",
    })}
  >
    {formatSpan(ms)}
  </Control>
);

const Broken = ({ endpointId, name, fault }: Receiver & { fault: string }) => (
  <li className="flex items-center justify-between gap-2">
    <div className="min-w-0">
      <p className="truncate">{name}</p>
      <p className="text-xs text-muted">
        {isReceiverFault(fault) ? receiverFaults[fault] : `Answers ${fault}`}
      </p>
    </div>
    <Control
      action={setReceiverAction}
      input={{ endpointId, fault: null }}
      label={`Mend ${name}`}
      report={() => ({ title: `Mended ${name}`, text: "Sursa does not know yet. Recover it now." })}
    >
      Mend
    </Control>
  </li>
);

function Steps({ receivers, first }: { receivers: Receiver[]; first: Receiver }) {
  const [chosenId, setChosenId] = useState(first.endpointId);
  const [fault, setFault] = useState<ReceiverFault>("500");
  const { endpointId, name } = receivers.find((each) => each.endpointId === chosenId) ?? first;
  return (
    <ol className="list-decimal space-y-3.5 pl-5 text-sm marker:text-muted">
      <Step title="Break a receiver">
        <select
          aria-label="Receiver"
          value={endpointId}
          onChange={({ target }) => setChosenId(target.value)}
          className="control block w-full"
        >
          {receivers.map((receiver) => (
            <option key={receiver.endpointId} value={receiver.endpointId}>
              {receiver.name}
            </option>
          ))}
        </select>
        <div className="flex gap-1.5">
          <select
            aria-label="Fault"
            value={fault}
            onChange={({ target: { value } }) => isReceiverFault(value) && setFault(value)}
            className="control min-w-0 flex-1"
          >
            {Object.entries(receiverFaults).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <Control
            action={setReceiverAction}
            input={{ endpointId, fault }}
            report={() => ({
              title: `Broke ${name}`,
              text:
                fault === "stale-secret"
                  ? "Now rotate its secret, let the overlap end, and publish."
                  : "It shows once there is something to deliver.",
            })}
          >
            Break
          </Control>
        </div>
      </Step>
      <Step title="Give it something to deliver">
        <Control
          action={publishEventsAction}
          input={{ endpointId }}
          report={() => ({ title: "Published", text: `The events are on their way to ${name}.` })}
        >
          Publish {EVENTS_PER_PUBLISH} events
        </Control>
      </Step>
      <Step title="Fast-forward Sursa’s retries">
        <div className="flex flex-wrap gap-1.5">
          {skips.map((ms) => (
            <FastForward key={ms} ms={ms} />
          ))}
        </div>
        <p className="text-xs text-muted">Timers jump; times shown stay on the real clock.</p>
      </Step>
      <Step title="Mend it, then recover its incident">
        <ul className="space-y-1.5">
          {receivers.map(
            ({ fault, ...receiver }) =>
              fault !== null && <Broken key={receiver.endpointId} {...receiver} fault={fault} />,
          )}
        </ul>
        {receivers.every((receiver) => receiver.fault === null) && (
          <p className="text-muted">No receiver is broken.</p>
        )}
      </Step>
    </ol>
  );
}

/** An outage and its recovery, in four steps. What goes `below` waits until their height is known. */
export function SandboxControls({ below }: { below: ReactNode }) {
  const { data, error } = useSandbox();
  const first = data?.receivers[0];
  return (
    <>
      <Panel id="sandbox" title="Try an outage">
        {error && <Notice tone="warning">{error.message}</Notice>}
        {!data && !error && <Spinner className="text-muted" />}
        {first && <Steps receivers={data.receivers} first={first} />}
        {data && !first && (
          <p className="text-sm text-muted">
            Create an endpoint for the sandbox’s spare receiver first.
          </p>
        )}
      </Panel>
      {(data || error) && below}
    </>
  );
}
