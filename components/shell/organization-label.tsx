import { Badge } from "@/components/ui/badge";
import { labelWords, type OrganizationLabel } from "@/domain/organization";

export const LabelBadge = ({ label }: { label: OrganizationLabel }) => (
  <Badge tone={label === "production" ? "accent" : "warning"}>{labelWords[label]}</Badge>
);
