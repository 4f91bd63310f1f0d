import type { DeliveryRef } from "./delivery-sources";
import type { Selection } from "./use-selection";

type Props = { label: string; of: DeliveryRef[]; selection: Selection };

/** It lies over the row's link, and keeps its clicks from opening the row. */
export const SelectBox = ({ label, of, selection }: Props) => (
  <label
    className="relative z-1 -my-2 -ml-3 inline-grid size-9 cursor-pointer place-items-center align-middle"
    onClick={(event) => event.stopPropagation()}
  >
    <input
      type="checkbox"
      aria-label={label}
      className="size-3.5 cursor-pointer accent-accent-solid"
      checked={of.every(selection.has)}
      onChange={(event) => selection.tick(of, event.target.checked)}
    />
  </label>
);
