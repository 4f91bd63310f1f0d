import type { EndpointSummary } from "@/domain/endpoint";
import type { EventPage } from "@/domain/event";
import { paths } from "@/domain/paths";
import { compareSizes } from "../compare-sizes";

const api = (path: string) => `/api${path}`;
const feed = api(paths.events("default"));
const search = (q: string) =>
  api(`${paths.overview("default")}/search?${new URLSearchParams({ q })}`);

/** The feed, fates, searches and reconciliation, as the browser asks for them. */
export const run = () =>
  compareSizes(async (world) => {
    const endpoints = await world.json<EndpointSummary[]>(api(paths.endpoints("default")));
    const paused = endpoints.find(({ state }) => state === "paused");
    const healthy = endpoints.findLast(({ state }) => state === "healthy");
    const { rows, older } = await world.json<EventPage>(`${feed}?type=card.updated`);
    const [event] = rows;
    if (!paused?.head || !healthy || !event?.objectId) {
      throw new Error("The scenario lacks a backlog, a healthy endpoint or a card's event.");
    }
    // The digits of an event's id are a word that no other payload holds.
    const rareWord = event.id.replace("evt_", "");
    const reconciliation = ({ id }: EndpointSummary) => api(paths.reconciliation("default", id));
    return {
      "The feed": feed,
      "The feed, an older page": `${feed}?before=${older}`,
      "The feed by a pattern": `${feed}?type=card.*`,
      "The feed by an object": `${feed}?object=${event.objectId}`,
      "The feed by a common word": `${feed}?q=card`,
      "An event's fates": `${api(paths.event("default", event.id))}/fates`,
      "An object's timeline": api(paths.object("default", event.objectId)),
      "Search for a common word": search("card"),
      "Search for the start of a common word": search("titl"),
      "Search for a rare word": search(rareWord),
      "Search for a common and a rare word": search(`card ${rareWord}`),
      "Search for a word that is nowhere": search("zzzzzz"),
      "Search for an event id": search(event.id),
      "Search for a delivery id": search(paused.head.id),
      "Reconciling a healthy endpoint's last day": `${reconciliation(healthy)}?from=24h`,
      "Reconciling all of a healthy endpoint": reconciliation(healthy),
      "Reconciling all of the longest backlog": reconciliation(paused),
    };
  });
