import { source } from "@/components/live/source";
import { auditQuery, type AuditPage, type AuditQuery, type EndpointActivity } from "@/domain/audit";
import { paths } from "@/domain/paths";

export const auditSource = (org: string, query: AuditQuery) =>
  source<AuditPage>(paths.audit(org) + auditQuery.write(query));

export const auditExportUrl = (org: string, filter: AuditQuery) =>
  source(`${paths.audit(org)}/export${auditQuery.write(filter)}`).url;

export const activitySource = (org: string, endpointId: string) =>
  source<EndpointActivity>(`${paths.endpoint(org, endpointId)}/activity`);
