import { useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { useLive } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { DialogButtons } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useDismiss } from "@/components/ui/stage";
import { choose, isChosen, type Choices, type RecoveryPlan } from "@/domain/recovery-plan";
import { startRecoveryAction } from "@/web/actions/jobs";
import { JobDialog, Loading } from "./job-dialog";
import { recoverySource } from "./job-sources";
import { listNames, PlanSteps } from "./plan-steps";

const untouched: Choices = { skipped: [], insisted: [] };

type Props = { endpointId?: string; plan: RecoveryPlan; onJob: (jobId: number) => void };

function PassedOver({ plan, onJob }: Omit<Props, "endpointId">) {
  const busy = plan.endpoints.flatMap(({ endpoint, busy }) =>
    busy ? { name: endpoint.name, ...busy } : [],
  );
  const [first] = busy;
  return (
    <>
      {first && (
        <Notice tone="accent" action={<Button onClick={() => onJob(first.jobId)}>Watch it</Button>}>
          A job that {first.startedBy} started is at work already on{" "}
          {listNames(busy.map(({ name }) => name))}.
        </Notice>
      )}
      {plan.disabled.length > 0 && (
        <Notice tone="neutral">
          Disabled, and so left alone: {listNames(plan.disabled)}. A receiver that answered 410 may
          have meant it.
        </Notice>
      )}
    </>
  );
}

function Plan({ endpointId, plan, onJob }: Props) {
  const close = useDismiss();
  const { run, busy, failure } = useAction(startRecoveryAction);
  const [choices, setChoices] = useState(new Map<string, Choices>());
  const choicesAt = (id: string) => choices.get(id) ?? untouched;
  const free = plan.endpoints.filter((each) => each.busy === null);
  const shown = free.map(({ endpoint: { id } }) => ({ endpointId: id, ...choicesAt(id) }));
  return (
    <>
      {plan.endpoints.length === 0 && <Notice tone="good">There is nothing to recover.</Notice>}
      {free.length > 0 && (
        <PlanSteps
          plans={free}
          isTicked={(delivery) => isChosen(delivery, choicesAt(delivery.endpointId))}
          onTick={(delivery, ticked) => {
            const changed = choose(choicesAt(delivery.endpointId), delivery, ticked);
            setChoices(new Map(choices).set(delivery.endpointId, changed));
          }}
        />
      )}
      <PassedOver plan={plan} onJob={onJob} />
      <FormFailure failure={failure} />
      <DialogButtons>
        <Button onClick={close}>Cancel</Button>
        {free.length > 0 && (
          <ActionButton
            permission="recover"
            variant="primary"
            busy={busy}
            onClick={() => run({ endpointId, shown }, ({ jobId }) => onJob(jobId))}
          >
            {endpointId === undefined ? "Recover all" : "Recover"}
          </ActionButton>
        )}
      </DialogButtons>
    </>
  );
}

export function RecoverDialog({ endpointId }: { endpointId?: string }) {
  const { slug } = useOrganization();
  const [jobId, setJobId] = useState<number | null>(null);
  // The plan holds still once it is shown, so that the second click runs what was read.
  const [plan, setPlan] = useState<RecoveryPlan | null>(null);
  const { data, error, isFetchedAfterMount, isSuccess } = useLive(
    plan ? null : recoverySource(slug, endpointId),
    { pace: "eager" },
  );
  if (!plan && isSuccess && isFetchedAfterMount) setPlan(data);

  const name = endpointId === undefined ? "all" : (plan?.endpoints[0]?.endpoint.name ?? "");
  return (
    <JobDialog title={`Recover ${name}`} jobId={jobId}>
      {plan ? (
        <Plan endpointId={endpointId} plan={plan} onJob={setJobId} />
      ) : error ? (
        <Notice tone="bad" role="alert">
          {error.message}
        </Notice>
      ) : (
        <Loading>Making a plan</Loading>
      )}
    </JobDialog>
  );
}
