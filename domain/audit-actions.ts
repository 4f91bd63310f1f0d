/** Everything that the audit log records, and how an entry reads. */
export const auditActions = {
  "account.set-up": "Created the first admin",
  "account.sign-in": "Signed in",
  "account.sign-out": "Signed out",
  "access.refuse": "Asked without permission",
  "endpoint.create": "Created an endpoint",
  "endpoint.add-by-id": "Added an endpoint by id",
  "endpoint.edit": "Edited an endpoint",
  "endpoint.delete": "Deleted an endpoint",
  "endpoint.test": "Sent a test",
  "endpoint.resume": "Resumed an endpoint",
  "secret.rotate": "Rotated a secret",
  "secret.revoke-previous": "Revoked the previous secret",
  "delivery.redeliver": "Redelivered an event",
  "delivery.retry": "Retried a blocker now",
  "delivery.dismiss": "Dismissed an exhausted delivery",
  "delivery.restore": "Undid a dismissal",
  "endpoint.retire": "Retired an endpoint",
  "endpoint.restore": "Undid a retirement",
  "job.recover": "Started a recovery",
  "job.replay": "Started a replay",
  "job.continue": "Continued a job",
  "job.cancel": "Cancelled a job",
  "export.deliveries": "Exported deliveries",
  "export.events": "Exported events",
} as const;

export type AuditAction = keyof typeof auditActions;
