import {
  ArrowRight,
  Keyboard,
  ListChecks,
  Play,
  Radio,
  ArrowRightLeft,
  Box,
  KeyRound,
  Search,
  Webhook,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { DeliveryBadge } from "@/components/deliveries/delivery-badge";
import { EndpointBadge } from "@/components/endpoints/endpoint-badge";
import type { CurrentOrganization } from "@/components/shell/organization";
import { sections } from "@/components/shell/sections";
import { Time } from "@/components/ui/clock";
import { deliveryName } from "@/domain/delivery";
import type { EndpointSummary } from "@/domain/endpoint";
import { needsAttention } from "@/domain/endpoint-state";
import { objectName, type EventRow } from "@/domain/event";
import { eventQuery } from "@/domain/event-filter";
import { paths } from "@/domain/paths";
import { may, type Permission } from "@/domain/permissions";
import type { Findings } from "@/domain/search";
import { holdsAll } from "@/domain/words";

export type Option = {
  icon: LucideIcon;
  label: string;
  detail?: string;
  aside?: ReactNode;
  /** Where it leads. With none, it opens the sheet of shortcuts. */
  path?: string;
  /** The name of the button that it presses there. */
  press?: string;
};

const SHOWN = 6;

function pagesOf(org: string): Option[] {
  const settings = paths.settings(org);
  const more = {
    Jobs: paths.jobs(org),
    "Alert settings": `${settings}/alerts`,
    Members: `${settings}/members`,
    "Your account": `${settings}/account`,
  };
  return [
    ...sections.map(({ name, icon, path }) => ({ icon, label: name, path: path(org) })),
    ...Object.entries(more)
      .filter(([name]) => !sections.some((section) => section.name === name))
      .map(([label, path]) => ({ icon: ArrowRight, label, path })),
    { icon: Keyboard, label: "Keyboard shortcuts", aside: "?" },
  ];
}

function actionsOf({ slug, role }: CurrentOrganization, endpoints: EndpointSummary[]): Option[] {
  const button = (permission: Permission, press: string, path: string, label = press) =>
    may(role, permission) ? [{ icon: Play, label, path, press }] : [];
  const ofEndpoint = (endpoint: EndpointSummary) => {
    const { id, name, state } = endpoint;
    const path = paths.endpoint(slug, id);
    const reconcile = {
      icon: ListChecks,
      label: `Reconcile ${name}`,
      path: paths.reconciliation(slug, id),
    };
    if (state === "deleted") return [reconcile];
    const isStopped = state === "paused" || state === "disabled";
    return [
      reconcile,
      ...(needsAttention(endpoint) ? button("recover", "Recover", path, `Recover ${name}`) : []),
      ...(isStopped ? button("resume", "Resume", path, `Resume ${name}`) : []),
      ...button("test", "Send test", path, `Send test to ${name}`),
      ...button("manage-endpoints", "Edit", path, `Edit ${name}`),
      // A rotation asks for no confirmation, so this only leads to its button.
      { icon: KeyRound, label: `Rotate or revoke the secret of ${name}`, path: `${path}#secret` },
    ];
  };
  return [
    ...button("manage-endpoints", "Create endpoint", paths.endpoints(slug)),
    ...(endpoints.some(needsAttention)
      ? button("recover", "Recover all", paths.overview(slug))
      : []),
    ...endpoints.flatMap(ofEndpoint),
  ];
}

function foundBy(org: string, { events, deliveries, objects, mentions, unknownEventId }: Findings) {
  const ofEvent = (event: EventRow, detail: string): Option => ({
    icon: Radio,
    label: `${event.type} ${objectName(event)}`,
    detail,
    aside: <Time at={event.createdAt} />,
    path: paths.event(org, event.id),
  });
  const byId: Option[] = [
    ...events.map((event) => ofEvent(event, event.id)),
    ...objects.map((event) => ({
      icon: Box,
      label: objectName(event),
      detail: `Its timeline. Latest: ${event.type}`,
      aside: <Time at={event.createdAt} />,
      path: paths.object(org, event.objectId ?? ""),
    })),
    ...deliveries.map((delivery) => ({
      icon: ArrowRightLeft,
      label: `Delivery ${delivery.id}`,
      detail: `${deliveryName(delivery)} to ${delivery.endpointName}`,
      aside: <DeliveryBadge delivery={delivery} />,
      path: paths.delivery(org, delivery),
    })),
  ];
  const inPayloads = mentions.map((event) => ofEvent(event, event.excerpt));
  if (unknownEventId !== null) {
    const path = paths.event(org, unknownEventId);
    inPayloads.push({
      icon: Radio,
      label: "Ask Sursa for this event",
      detail: unknownEventId,
      path,
    });
  }
  return { byId, inPayloads };
}

/** All that the palette offers for a text, in groups, the surest first. It is never empty. */
export function optionsFor(
  organization: CurrentOrganization,
  text: string,
  endpoints: EndpointSummary[],
  findings?: Findings,
) {
  const org = organization.slug;
  const named = ({ label }: Option) => holdsAll(label, text);
  const { byId = [], inPayloads = [] } = findings ? foundBy(org, findings) : {};
  const matching = endpoints.filter((endpoint) =>
    text
      ? holdsAll(`${endpoint.name} ${endpoint.url} ${endpoint.id}`, text)
      : needsAttention(endpoint),
  );
  const everyMention: Option = {
    icon: Search,
    label: `All events with “${text}”`,
    path: paths.events(org) + eventQuery.write({ q: text }),
  };
  const groups: Record<string, Option[]> = {
    "By id": byId,
    Pages: pagesOf(org).filter(named),
    Endpoints: matching.slice(0, SHOWN).map((endpoint) => ({
      icon: Webhook,
      label: endpoint.name,
      detail: endpoint.url,
      aside: <EndpointBadge endpoint={endpoint} />,
      path: paths.endpoint(org, endpoint.id),
    })),
    Actions: actionsOf(organization, text ? endpoints : [])
      .filter(named)
      .slice(0, SHOWN),
    Events: text ? [...inPayloads, everyMention] : [],
  };
  return Object.entries(groups).flatMap(([name, options]) => (options[0] ? { name, options } : []));
}
