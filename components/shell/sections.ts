import { Webhook } from "lucide-react";
import { paths } from "@/domain/paths";

/** The pages of an organization, in the sidebar's order. */
export const sections = [{ name: "Endpoints", icon: Webhook, path: paths.endpoints }];
