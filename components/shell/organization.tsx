"use client";

import { createContext, use, type ReactNode } from "react";
import type { KeyState, OrganizationName } from "@/domain/organization";
import type { Role } from "@/domain/permissions";

export type CurrentOrganization = OrganizationName & {
  kind: "sursa" | "sandbox";
  key: KeyState;
  role: Role;
};

const OrganizationContext = createContext<CurrentOrganization | null>(null);

export const OrganizationProvider = (props: {
  value: CurrentOrganization;
  children: ReactNode;
}) => <OrganizationContext {...props} />;

export function useOrganization() {
  const organization = use(OrganizationContext);
  if (!organization) throw new Error("This component belongs inside an organization's layout.");
  return organization;
}
