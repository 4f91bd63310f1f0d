-- Written by `npm run migration`.

-- CreateTable
CREATE TABLE "User" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "passwordHash" TEXT,
    "oidcIssuer" TEXT,
    "oidcSubject" TEXT,
    "isOwner" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" REAL NOT NULL,
    "lastSignInAt" REAL
);

-- CreateTable
CREATE TABLE "Membership" (
    "organizationId" INTEGER NOT NULL,
    "userId" INTEGER NOT NULL,
    "role" TEXT NOT NULL,

    PRIMARY KEY ("userId", "organizationId"),
    CONSTRAINT "Membership_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Invitation" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "organizationId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "invitedBy" TEXT NOT NULL,
    "expiresAt" REAL NOT NULL,
    CONSTRAINT "Invitation_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" INTEGER NOT NULL,
    "method" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    "lastSeenAt" REAL NOT NULL,
    "address" TEXT NOT NULL,
    "userAgent" TEXT NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GuessCounter" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "resetsAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "SetupLink" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "expiresAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "AlertChannel" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "sealedTarget" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "briefedAt" REAL,
    "testStartedAt" REAL,
    "testedAt" REAL,
    "failure" TEXT,
    "failingSince" REAL,
    CONSTRAINT "AlertChannel_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AlertState" (
    "organizationId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "json" TEXT NOT NULL,
    CONSTRAINT "AlertState_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AlertMessage" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "channelId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "nextTryAt" REAL,
    "sentAt" REAL,
    CONSTRAINT "AlertMessage_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "AlertChannel" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AlertHush" (
    "organizationId" INTEGER NOT NULL,
    "endpointId" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "by" TEXT NOT NULL,
    "until" REAL,

    PRIMARY KEY ("organizationId", "endpointId"),
    CONSTRAINT "AlertHush_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER,
    "createdAt" REAL NOT NULL,
    "actorKind" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,
    "address" TEXT,
    "action" TEXT NOT NULL,
    "endpointId" TEXT,
    "target" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "detail" TEXT,
    CONSTRAINT "AuditEntry_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ExpectedChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "entryId" INTEGER NOT NULL,
    "aspect" TEXT NOT NULL,
    "value" TEXT,
    CONSTRAINT "ExpectedChange_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "AuditEntry" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RequestBudget" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "version" REAL NOT NULL,
    "spentUntil" REAL NOT NULL,
    "syncUntil" REAL NOT NULL,
    "heldUntil" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "EndpointTest" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "requestedAt" REAL NOT NULL,
    "finishedAt" REAL,
    "failure" TEXT,
    "statusCode" INTEGER,
    "durationMs" INTEGER,
    "error" TEXT,
    "responseBody" TEXT,
    "responseCut" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "EndpointTest_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OverlapEstimate" (
    "endpointId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "endsAt" REAL NOT NULL,
    CONSTRAINT "OverlapEstimate_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Job" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "source" TEXT,
    "createdAt" REAL NOT NULL,
    "createdBy" TEXT NOT NULL,
    "startedAt" REAL,
    "cancelledBy" TEXT
);

-- CreateTable
CREATE TABLE "JobPart" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "jobId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "step" TEXT NOT NULL,
    "since" REAL NOT NULL,
    "blocker" TEXT NOT NULL DEFAULT 'leave',
    "checkedAt" REAL NOT NULL DEFAULT 0,
    "lastAttemptAt" REAL,
    "queueUntil" REAL NOT NULL DEFAULT 0,
    "queued" INTEGER NOT NULL DEFAULT 0,
    "accepted" INTEGER NOT NULL DEFAULT 0,
    "waiting" INTEGER NOT NULL DEFAULT 0,
    "itemCount" INTEGER NOT NULL,
    "redelivered" INTEGER NOT NULL DEFAULT 0,
    "neverSent" INTEGER,
    "tested" TEXT,
    "unblock" TEXT,
    "replyLost" BOOLEAN NOT NULL DEFAULT false,
    "note" TEXT,
    "outcome" TEXT,
    "endedAt" REAL,
    CONSTRAINT "JobPart_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "JobPart_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "JobItem" (
    "partId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "deliveryId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "eventType" TEXT,
    "sequence" REAL,
    "state" TEXT NOT NULL,
    "insisted" BOOLEAN NOT NULL DEFAULT false,
    "sentAt" REAL,
    "attemptsBefore" INTEGER NOT NULL DEFAULT 0,
    "note" TEXT,

    PRIMARY KEY ("partId", "position"),
    CONSTRAINT "JobItem_partId_fkey" FOREIGN KEY ("partId") REFERENCES "JobPart" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Endpoint" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "description" TEXT,
    "eventTypes" TEXT,
    "payload" TEXT,
    "consecutiveFailures" INTEGER,
    "previousSecretExpiresAt" REAL,
    "createdAt" REAL,
    "firstSeenAt" REAL NOT NULL,
    "seenAt" REAL NOT NULL,
    "deletedAt" REAL,
    "deliveriesReadAt" REAL,
    "pendingCount" INTEGER NOT NULL DEFAULT 0,
    "exhaustedCount" INTEGER NOT NULL DEFAULT 0,
    "headId" INTEGER,
    "latestId" INTEGER,
    "failureStreak" INTEGER NOT NULL DEFAULT 0,
    "failingSince" REAL,
    "prunedUntil" REAL,
    CONSTRAINT "Endpoint_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Endpoint_headId_fkey" FOREIGN KEY ("headId") REFERENCES "Delivery" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Endpoint_latestId_fkey" FOREIGN KEY ("latestId") REFERENCES "Delivery" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "EndpointVersion" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "since" REAL NOT NULL,
    "changedAfter" REAL,
    "url" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "eventTypes" TEXT,
    "previousSecretExpiresAt" REAL,
    CONSTRAINT "EndpointVersion_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "eventType" TEXT,
    "sequence" REAL,
    "status" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    "timeEstimated" BOOLEAN NOT NULL DEFAULT false,
    "queuedAt" REAL,
    "pageCursor" TEXT,
    "nextAttemptAt" REAL,
    "attemptCount" INTEGER NOT NULL,
    "lastAttemptAt" REAL,
    "lastCode" INTEGER,
    "lastError" TEXT,
    "lastDurationMs" INTEGER,
    "seenAt" REAL NOT NULL,
    CONSTRAINT "Delivery_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "deliveryId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "startedAt" REAL NOT NULL,
    "statusCode" INTEGER,
    "durationMs" INTEGER,
    "error" TEXT,
    "responseBody" TEXT,
    "responseCut" BOOLEAN NOT NULL,

    PRIMARY KEY ("deliveryId", "number"),
    CONSTRAINT "Attempt_deliveryId_fkey" FOREIGN KEY ("deliveryId") REFERENCES "Delivery" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    "objectType" TEXT,
    "objectId" TEXT,
    "json" TEXT NOT NULL,
    CONSTRAINT "Event_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ReadPeriod" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER,
    "since" REAL NOT NULL,
    "until" REAL NOT NULL,
    CONSTRAINT "ReadPeriod_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "OrganizationSync" ("organizationId") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ReadPeriod_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Disabling" (
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "since" REAL NOT NULL,
    "until" REAL,

    PRIMARY KEY ("endpointId", "since"),
    CONSTRAINT "Disabling_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "NeverSentDismissal" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "since" REAL NOT NULL,
    "until" REAL NOT NULL,
    "lastEventId" INTEGER NOT NULL,
    CONSTRAINT "NeverSentDismissal_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PrunedDelivery" (
    "endpointId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "attemptCount" INTEGER NOT NULL,

    PRIMARY KEY ("endpointId", "sursaId"),
    CONSTRAINT "PrunedDelivery_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Rollup" (
    "organizationId" INTEGER NOT NULL,
    "series" TEXT NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "start" REAL NOT NULL,
    "counts" TEXT NOT NULL,

    PRIMARY KEY ("organizationId", "series", "endpointId", "start"),
    CONSTRAINT "Rollup_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Organization" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "label" TEXT NOT NULL DEFAULT 'production',
    "sealedKey" TEXT,
    "sursaOrgId" TEXT,
    "createdAt" REAL NOT NULL,
    "removedAt" REAL
);

-- CreateTable
CREATE TABLE "SandboxRemoval" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT
);

-- CreateTable
CREATE TABLE "Dismissal" (
    "deliveryId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "at" REAL NOT NULL,
    "by" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    CONSTRAINT "Dismissal_deliveryId_fkey" FOREIGN KEY ("deliveryId") REFERENCES "Delivery" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Retirement" (
    "endpointId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "at" REAL NOT NULL,
    "by" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "lastAttemptAt" REAL,
    CONSTRAINT "Retirement_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Lease" (
    "organizationId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "holder" TEXT NOT NULL,
    "expiresAt" REAL NOT NULL,
    CONSTRAINT "Lease_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OrganizationSync" (
    "organizationId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "lockedAt" REAL NOT NULL DEFAULT 0,
    "endpointsListedAt" REAL NOT NULL DEFAULT 0,
    "checkedAccess" TEXT,
    "lastGoodAt" REAL,
    "trouble" TEXT,
    "troubleSince" REAL,
    "firstSyncDoneAt" REAL,
    "listWarning" TEXT,
    "feedWarning" TEXT,
    "feedCheckedAt" REAL,
    "feedReadUntil" REAL,
    "feedWalkStartedAt" REAL,
    "feedWalkSince" REAL,
    "feedWalkCursor" TEXT,
    "feedWalkSkipped" INTEGER NOT NULL DEFAULT 0,
    "eventsPrunedUntil" REAL,
    CONSTRAINT "OrganizationSync_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "MissingRoute" (
    "organizationId" INTEGER NOT NULL,
    "route" TEXT NOT NULL,
    "noticedAt" REAL NOT NULL,

    PRIMARY KEY ("organizationId", "route"),
    CONSTRAINT "MissingRoute_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "OrganizationSync" ("organizationId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "EndpointSync" (
    "endpointId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "organizationId" INTEGER NOT NULL,
    "watchedUntil" REAL NOT NULL DEFAULT 0,
    "followedAt" REAL NOT NULL DEFAULT 0,
    "trouble" TEXT,
    "warning" TEXT,
    "history" TEXT NOT NULL DEFAULT 'reading',
    "walkStartedAt" REAL,
    "walkCursor" TEXT,
    "walkSkipped" INTEGER NOT NULL DEFAULT 0,
    "walkedAt" REAL NOT NULL DEFAULT 0,
    "order" TEXT,
    "stopAtId" TEXT,
    "startCursor" TEXT,
    "startAtId" TEXT,
    CONSTRAINT "EndpointSync_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "User_oidcIssuer_oidcSubject_key" ON "User"("oidcIssuer", "oidcSubject");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_organizationId_email_key" ON "Invitation"("organizationId", "email");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "GuessCounter_resetsAt_idx" ON "GuessCounter"("resetsAt");

-- CreateIndex
CREATE INDEX "AlertChannel_organizationId_idx" ON "AlertChannel"("organizationId");

-- CreateIndex
CREATE INDEX "AlertMessage_channelId_id_idx" ON "AlertMessage"("channelId", "id");

-- CreateIndex
CREATE INDEX "AlertMessage_channelId_nextTryAt_idx" ON "AlertMessage"("channelId", "nextTryAt");

-- CreateIndex
CREATE INDEX "AuditEntry_organizationId_createdAt_id_idx" ON "AuditEntry"("organizationId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_organizationId_endpointId_createdAt_id_idx" ON "AuditEntry"("organizationId", "endpointId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_organizationId_action_createdAt_id_idx" ON "AuditEntry"("organizationId", "action", "createdAt", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_organizationId_actorName_createdAt_id_idx" ON "AuditEntry"("organizationId", "actorName", "createdAt", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_organizationId_outcome_createdAt_id_idx" ON "AuditEntry"("organizationId", "outcome", "createdAt", "id");

-- CreateIndex
CREATE INDEX "ExpectedChange_entryId_idx" ON "ExpectedChange"("entryId");

-- CreateIndex
CREATE INDEX "EndpointTest_endpointId_id_idx" ON "EndpointTest"("endpointId", "id");

-- CreateIndex
CREATE INDEX "Job_organizationId_createdAt_id_idx" ON "Job"("organizationId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "JobPart_organizationId_step_idx" ON "JobPart"("organizationId", "step");

-- CreateIndex
CREATE INDEX "JobPart_endpointId_idx" ON "JobPart"("endpointId");

-- CreateIndex
CREATE UNIQUE INDEX "JobPart_jobId_endpointId_key" ON "JobPart"("jobId", "endpointId");

-- CreateIndex
CREATE INDEX "JobItem_partId_state_position_idx" ON "JobItem"("partId", "state", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Endpoint_headId_key" ON "Endpoint"("headId");

-- CreateIndex
CREATE UNIQUE INDEX "Endpoint_latestId_key" ON "Endpoint"("latestId");

-- CreateIndex
CREATE UNIQUE INDEX "Endpoint_organizationId_sursaId_key" ON "Endpoint"("organizationId", "sursaId");

-- CreateIndex
CREATE INDEX "EndpointVersion_endpointId_since_idx" ON "EndpointVersion"("endpointId", "since");

-- CreateIndex
CREATE INDEX "Delivery_eventId_endpointId_idx" ON "Delivery"("eventId", "endpointId");

-- CreateIndex
CREATE INDEX "Delivery_endpointId_createdAt_id_idx" ON "Delivery"("endpointId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Delivery_endpointId_state_createdAt_id_idx" ON "Delivery"("endpointId", "state", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Delivery_endpointId_queuedAt_sequence_createdAt_id_idx" ON "Delivery"("endpointId", "queuedAt", "sequence", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Delivery_endpoint_kind_idx" ON "Delivery"("endpointId", "state", "eventType", "lastCode", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Delivery_organization_kind_idx" ON "Delivery"("organizationId", "state", "eventType", "lastCode", "createdAt", "id") WHERE "organizationId" <> 0;

-- CreateIndex
CREATE INDEX "Delivery_organizationId_createdAt_id_idx" ON "Delivery"("organizationId", "createdAt", "id") WHERE "organizationId" <> 0;

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_endpointId_sursaId_key" ON "Delivery"("endpointId", "sursaId");

-- CreateIndex
CREATE INDEX "Attempt_endpointId_startedAt_idx" ON "Attempt"("endpointId", "startedAt");

-- CreateIndex
CREATE INDEX "Attempt_endpointId_statusCode_startedAt_deliveryId_idx" ON "Attempt"("endpointId", "statusCode", "startedAt", "deliveryId") WHERE "endpointId" <> 0;

-- CreateIndex
CREATE INDEX "Attempt_organizationId_statusCode_startedAt_deliveryId_idx" ON "Attempt"("organizationId", "statusCode", "startedAt", "deliveryId") WHERE "organizationId" <> 0;

-- CreateIndex
CREATE INDEX "Event_organizationId_createdAt_id_idx" ON "Event"("organizationId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Event_organizationId_type_createdAt_id_idx" ON "Event"("organizationId", "type", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Event_organizationId_objectId_createdAt_id_idx" ON "Event"("organizationId", "objectId", "createdAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Event_organizationId_sursaId_key" ON "Event"("organizationId", "sursaId");

-- CreateIndex
CREATE INDEX "ReadPeriod_organizationId_endpointId_until_idx" ON "ReadPeriod"("organizationId", "endpointId", "until");

-- CreateIndex
CREATE INDEX "NeverSentDismissal_endpointId_idx" ON "NeverSentDismissal"("endpointId");

-- CreateIndex
CREATE UNIQUE INDEX "Organization_slug_key" ON "Organization"("slug");

-- CreateIndex
CREATE INDEX "Dismissal_organizationId_idx" ON "Dismissal"("organizationId");

-- CreateIndex
CREATE INDEX "Retirement_organizationId_idx" ON "Retirement"("organizationId");

-- CreateIndex
CREATE INDEX "EndpointSync_organizationId_watchedUntil_idx" ON "EndpointSync"("organizationId", "watchedUntil");
