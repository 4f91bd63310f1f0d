"use client";

import { useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { SpareReceiverOffer } from "@/components/sandbox/spare-receiver-offer";
import { Button } from "@/components/ui/button";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import type { Failure } from "@/domain/result";
import { EventPicker, type EventChoice } from "./event-picker";

export type EndpointDraft = {
  url: string;
  description: string;
  eventTypes: EventChoice;
  /** Unset when Sursa does not say which the endpoint has. */
  payload?: "full" | "thin";
};

const payloads = [
  { value: "full", label: "Full", hint: "The event with its data." },
  { value: "thin", label: "Thin", hint: "Only what changed; the receiver fetches the rest." },
] as const;

type Props = {
  title: string;
  submit: string;
  urlHint: string;
  initial: EndpointDraft;
  busy: boolean;
  failure: Failure | null;
  onSubmit: (draft: EndpointDraft) => void;
  onClose: () => void;
};

export function EndpointForm({
  title,
  submit,
  urlHint,
  initial,
  busy,
  failure,
  onSubmit,
  onClose,
}: Props) {
  const [draft, setDraft] = useState(initial);
  const change = (part: Partial<EndpointDraft>) => setDraft({ ...draft, ...part });
  const errors = failure?.fields;
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        noValidate
        className="mb-0 space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(draft);
        }}
      >
        <Field
          label="URL"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder="https://hooks.example.com/sursa"
          hint={urlHint}
          value={draft.url}
          onChange={(event) => change({ url: event.target.value })}
          error={errors?.url}
        />
        {initial.url === "" && <SpareReceiverOffer onAccept={(url) => change({ url })} />}
        <Field
          label="Description"
          hint="It is the endpoint’s name here."
          value={draft.description}
          onChange={(event) => change({ description: event.target.value })}
          error={errors?.description}
        />
        <EventPicker
          value={draft.eventTypes}
          onChange={(eventTypes) => change({ eventTypes })}
          error={errors?.eventTypes}
        />
        <fieldset>
          <legend className="mb-1 text-sm font-medium">Payload</legend>
          {payloads.map(({ value, label, hint }) => (
            <label key={value} className="flex min-h-7 items-center gap-2 text-sm">
              <input
                type="radio"
                name="payload"
                checked={draft.payload === value}
                onChange={() => change({ payload: value })}
                className="size-3.5 shrink-0 accent-accent-solid"
              />
              {label} <span className="text-muted">{hint}</span>
            </label>
          ))}
        </fieldset>
        <FormFailure failure={failure} />
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {submit}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
