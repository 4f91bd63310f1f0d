import {
  Activity,
  ArrowRightLeft,
  Radio,
  ScrollText,
  Settings,
  ShieldCheck,
  Webhook,
} from "lucide-react";
import { paths } from "@/domain/paths";

/** The pages of an organization, in the sidebar's order. */
export const sections = [
  { name: "Overview", icon: Activity, path: paths.overview },
  { name: "Endpoints", icon: Webhook, path: paths.endpoints },
  { name: "Deliveries", icon: ArrowRightLeft, path: paths.deliveries },
  { name: "Events", icon: Radio, path: paths.events },
  { name: "Signature", icon: ShieldCheck, path: paths.signature },
  { name: "Audit log", icon: ScrollText, path: paths.audit },
  { name: "Settings", icon: Settings, path: paths.settings },
];
