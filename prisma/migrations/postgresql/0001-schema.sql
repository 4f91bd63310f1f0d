-- Written by `npm run migration`.

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('viewer', 'operator', 'admin');

-- CreateEnum
CREATE TYPE "SignInMethod" AS ENUM ('password', 'oidc');

-- CreateEnum
CREATE TYPE "AlertChannelKind" AS ENUM ('email', 'webhook', 'environment');

-- CreateEnum
CREATE TYPE "ActorKind" AS ENUM ('person', 'console', 'outside');

-- CreateEnum
CREATE TYPE "AuditOutcome" AS ENUM ('done', 'refused', 'unknown');

-- CreateEnum
CREATE TYPE "JobKind" AS ENUM ('recover', 'replay');

-- CreateEnum
CREATE TYPE "JobStep" AS ENUM ('preview', 'test', 'check', 'confirm', 'deliver', 'settle', 'done');

-- CreateEnum
CREATE TYPE "BlockerChoice" AS ENUM ('leave', 'retry', 'insist');

-- CreateEnum
CREATE TYPE "Unblock" AS ENUM ('resume', 'retry');

-- CreateEnum
CREATE TYPE "PartOutcome" AS ENUM ('finished', 'untested', 'stopped', 'cancelled');

-- CreateEnum
CREATE TYPE "ItemState" AS ENUM ('planned', 'omitted', 'sending', 'queued', 'failing', 'accepted', 'exhausted', 'refused', 'unknown');

-- CreateEnum
CREATE TYPE "DeliveryState" AS ENUM ('delivered', 'waiting', 'retrying', 'exhausted', 'recovered', 'unknown');

-- CreateEnum
CREATE TYPE "OrganizationKind" AS ENUM ('sursa', 'sandbox');

-- CreateEnum
CREATE TYPE "OrganizationLabel" AS ENUM ('production', 'staging', 'development');

-- CreateEnum
CREATE TYPE "History" AS ENUM ('reading', 'complete', 'incomplete');

-- CreateEnum
CREATE TYPE "ListOrder" AS ENUM ('newestFirst', 'oldestFirst');

-- CreateTable
CREATE TABLE "User" (
    "id" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "passwordHash" TEXT,
    "oidcIssuer" TEXT,
    "oidcSubject" TEXT,
    "isOwner" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "lastSignInAt" DOUBLE PRECISION,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "organizationId" INTEGER NOT NULL,
    "userId" INTEGER NOT NULL,
    "role" "Role" NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("userId","organizationId")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "tokenHash" TEXT NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "invitedBy" TEXT NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "userId" INTEGER NOT NULL,
    "method" "SignInMethod" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "lastSeenAt" DOUBLE PRECISION NOT NULL,
    "address" TEXT NOT NULL,
    "userAgent" TEXT NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GuessCounter" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "GuessCounter_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "SetupLink" (
    "tokenHash" TEXT NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "SetupLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "AlertChannel" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "kind" "AlertChannelKind" NOT NULL,
    "sealedTarget" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "briefedAt" DOUBLE PRECISION,
    "testStartedAt" DOUBLE PRECISION,
    "testedAt" DOUBLE PRECISION,
    "failure" TEXT,
    "failingSince" DOUBLE PRECISION,

    CONSTRAINT "AlertChannel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AlertState" (
    "organizationId" INTEGER NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "AlertState_pkey" PRIMARY KEY ("organizationId")
);

-- CreateTable
CREATE TABLE "AlertMessage" (
    "id" SERIAL NOT NULL,
    "channelId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "nextTryAt" DOUBLE PRECISION,
    "sentAt" DOUBLE PRECISION,

    CONSTRAINT "AlertMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AlertHush" (
    "organizationId" INTEGER NOT NULL,
    "endpointId" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "by" TEXT NOT NULL,
    "until" DOUBLE PRECISION,

    CONSTRAINT "AlertHush_pkey" PRIMARY KEY ("organizationId","endpointId")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "actorKind" "ActorKind" NOT NULL,
    "actorName" TEXT NOT NULL,
    "address" TEXT,
    "action" TEXT NOT NULL,
    "endpointId" TEXT,
    "target" TEXT NOT NULL,
    "outcome" "AuditOutcome" NOT NULL,
    "detail" TEXT,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ExpectedChange" (
    "id" SERIAL NOT NULL,
    "entryId" INTEGER NOT NULL,
    "aspect" TEXT NOT NULL,
    "value" TEXT,

    CONSTRAINT "ExpectedChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RequestBudget" (
    "key" TEXT NOT NULL,
    "version" DOUBLE PRECISION NOT NULL,
    "spentUntil" DOUBLE PRECISION NOT NULL,
    "syncUntil" DOUBLE PRECISION NOT NULL,
    "heldUntil" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RequestBudget_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "EndpointTest" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "requestedAt" DOUBLE PRECISION NOT NULL,
    "finishedAt" DOUBLE PRECISION,
    "failure" TEXT,
    "statusCode" INTEGER,
    "durationMs" INTEGER,
    "error" TEXT,
    "responseBody" TEXT,
    "responseCut" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "EndpointTest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OverlapEstimate" (
    "endpointId" INTEGER NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "endsAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "OverlapEstimate_pkey" PRIMARY KEY ("endpointId")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "kind" "JobKind" NOT NULL,
    "source" TEXT,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "createdBy" TEXT NOT NULL,
    "startedAt" DOUBLE PRECISION,
    "cancelledBy" TEXT,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JobPart" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "jobId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "step" "JobStep" NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "blocker" "BlockerChoice" NOT NULL DEFAULT 'leave',
    "checkedAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "lastAttemptAt" DOUBLE PRECISION,
    "queueUntil" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "queued" INTEGER NOT NULL DEFAULT 0,
    "accepted" INTEGER NOT NULL DEFAULT 0,
    "waiting" INTEGER NOT NULL DEFAULT 0,
    "itemCount" INTEGER NOT NULL,
    "redelivered" INTEGER NOT NULL DEFAULT 0,
    "neverSent" INTEGER,
    "tested" TEXT,
    "unblock" "Unblock",
    "replyLost" BOOLEAN NOT NULL DEFAULT false,
    "note" TEXT,
    "outcome" "PartOutcome",
    "endedAt" DOUBLE PRECISION,

    CONSTRAINT "JobPart_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JobItem" (
    "partId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "deliveryId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "eventType" TEXT,
    "sequence" DOUBLE PRECISION,
    "state" "ItemState" NOT NULL,
    "insisted" BOOLEAN NOT NULL DEFAULT false,
    "sentAt" DOUBLE PRECISION,
    "attemptsBefore" INTEGER NOT NULL DEFAULT 0,
    "note" TEXT,

    CONSTRAINT "JobItem_pkey" PRIMARY KEY ("partId","position")
);

-- CreateTable
CREATE TABLE "Endpoint" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "description" TEXT,
    "eventTypes" TEXT,
    "payload" TEXT,
    "consecutiveFailures" INTEGER,
    "previousSecretExpiresAt" DOUBLE PRECISION,
    "createdAt" DOUBLE PRECISION,
    "firstSeenAt" DOUBLE PRECISION NOT NULL,
    "seenAt" DOUBLE PRECISION NOT NULL,
    "deletedAt" DOUBLE PRECISION,
    "deliveriesReadAt" DOUBLE PRECISION,
    "pendingCount" INTEGER NOT NULL DEFAULT 0,
    "exhaustedCount" INTEGER NOT NULL DEFAULT 0,
    "headId" INTEGER,
    "latestId" INTEGER,
    "failureStreak" INTEGER NOT NULL DEFAULT 0,
    "failingSince" DOUBLE PRECISION,
    "prunedUntil" DOUBLE PRECISION,

    CONSTRAINT "Endpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EndpointVersion" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "changedAfter" DOUBLE PRECISION,
    "url" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "eventTypes" TEXT,
    "previousSecretExpiresAt" DOUBLE PRECISION,

    CONSTRAINT "EndpointVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "eventType" TEXT,
    "sequence" DOUBLE PRECISION,
    "status" TEXT NOT NULL,
    "state" "DeliveryState" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "timeEstimated" BOOLEAN NOT NULL DEFAULT false,
    "queuedAt" DOUBLE PRECISION,
    "pageCursor" TEXT,
    "nextAttemptAt" DOUBLE PRECISION,
    "attemptCount" INTEGER NOT NULL,
    "lastAttemptAt" DOUBLE PRECISION,
    "lastCode" INTEGER,
    "lastError" TEXT,
    "lastDurationMs" INTEGER,
    "seenAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "deliveryId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "startedAt" DOUBLE PRECISION NOT NULL,
    "statusCode" INTEGER,
    "durationMs" INTEGER,
    "error" TEXT,
    "responseBody" TEXT,
    "responseCut" BOOLEAN NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("deliveryId","number")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "objectType" TEXT,
    "objectId" TEXT,
    "json" TEXT NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReadPeriod" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER,
    "since" DOUBLE PRECISION NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ReadPeriod_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Disabling" (
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "until" DOUBLE PRECISION,

    CONSTRAINT "Disabling_pkey" PRIMARY KEY ("endpointId","since")
);

-- CreateTable
CREATE TABLE "NeverSentDismissal" (
    "id" SERIAL NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,
    "lastEventId" INTEGER NOT NULL,

    CONSTRAINT "NeverSentDismissal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PrunedDelivery" (
    "endpointId" INTEGER NOT NULL,
    "sursaId" TEXT NOT NULL,
    "attemptCount" INTEGER NOT NULL,

    CONSTRAINT "PrunedDelivery_pkey" PRIMARY KEY ("endpointId","sursaId")
);

-- CreateTable
CREATE TABLE "Rollup" (
    "organizationId" INTEGER NOT NULL,
    "series" TEXT NOT NULL,
    "endpointId" INTEGER NOT NULL,
    "start" DOUBLE PRECISION NOT NULL,
    "counts" TEXT NOT NULL,

    CONSTRAINT "Rollup_pkey" PRIMARY KEY ("organizationId","series","endpointId","start")
);

-- CreateTable
CREATE TABLE "Organization" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "OrganizationKind" NOT NULL,
    "label" "OrganizationLabel" NOT NULL DEFAULT 'production',
    "sealedKey" TEXT,
    "sursaOrgId" TEXT,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "removedAt" DOUBLE PRECISION,

    CONSTRAINT "Organization_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SandboxRemoval" (
    "id" SERIAL NOT NULL,

    CONSTRAINT "SandboxRemoval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Dismissal" (
    "deliveryId" INTEGER NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "by" TEXT NOT NULL,
    "note" TEXT NOT NULL,

    CONSTRAINT "Dismissal_pkey" PRIMARY KEY ("deliveryId")
);

-- CreateTable
CREATE TABLE "Retirement" (
    "endpointId" INTEGER NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "by" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "lastAttemptAt" DOUBLE PRECISION,

    CONSTRAINT "Retirement_pkey" PRIMARY KEY ("endpointId")
);

-- CreateTable
CREATE TABLE "Lease" (
    "organizationId" INTEGER NOT NULL,
    "holder" TEXT NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Lease_pkey" PRIMARY KEY ("organizationId")
);

-- CreateTable
CREATE TABLE "OrganizationSync" (
    "organizationId" INTEGER NOT NULL,
    "lockedAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "endpointsListedAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "checkedAccess" TEXT,
    "lastGoodAt" DOUBLE PRECISION,
    "trouble" TEXT,
    "troubleSince" DOUBLE PRECISION,
    "firstSyncDoneAt" DOUBLE PRECISION,
    "listWarning" TEXT,
    "feedWarning" TEXT,
    "feedCheckedAt" DOUBLE PRECISION,
    "feedReadUntil" DOUBLE PRECISION,
    "feedWalkStartedAt" DOUBLE PRECISION,
    "feedWalkSince" DOUBLE PRECISION,
    "feedWalkCursor" TEXT,
    "feedWalkSkipped" INTEGER NOT NULL DEFAULT 0,
    "eventsPrunedUntil" DOUBLE PRECISION,

    CONSTRAINT "OrganizationSync_pkey" PRIMARY KEY ("organizationId")
);

-- CreateTable
CREATE TABLE "MissingRoute" (
    "organizationId" INTEGER NOT NULL,
    "route" TEXT NOT NULL,
    "noticedAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "MissingRoute_pkey" PRIMARY KEY ("organizationId","route")
);

-- CreateTable
CREATE TABLE "EndpointSync" (
    "endpointId" INTEGER NOT NULL,
    "organizationId" INTEGER NOT NULL,
    "watchedUntil" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "followedAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "trouble" TEXT,
    "warning" TEXT,
    "history" "History" NOT NULL DEFAULT 'reading',
    "walkStartedAt" DOUBLE PRECISION,
    "walkCursor" TEXT,
    "walkSkipped" INTEGER NOT NULL DEFAULT 0,
    "walkedAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "order" "ListOrder",
    "stopAtId" TEXT,
    "startCursor" TEXT,
    "startAtId" TEXT,

    CONSTRAINT "EndpointSync_pkey" PRIMARY KEY ("endpointId")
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
CREATE INDEX "Delivery_organization_kind_idx" ON "Delivery"("organizationId", "state", "eventType", "lastCode", "createdAt", "id") WHERE ("organizationId" <> 0);

-- CreateIndex
CREATE INDEX "Delivery_organizationId_createdAt_id_idx" ON "Delivery"("organizationId", "createdAt", "id") WHERE ("organizationId" <> 0);

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_endpointId_sursaId_key" ON "Delivery"("endpointId", "sursaId");

-- CreateIndex
CREATE INDEX "Attempt_endpointId_startedAt_idx" ON "Attempt"("endpointId", "startedAt");

-- CreateIndex
CREATE INDEX "Attempt_endpointId_statusCode_startedAt_deliveryId_idx" ON "Attempt"("endpointId", "statusCode", "startedAt", "deliveryId") WHERE ("endpointId" <> 0);

-- CreateIndex
CREATE INDEX "Attempt_organizationId_statusCode_startedAt_deliveryId_idx" ON "Attempt"("organizationId", "statusCode", "startedAt", "deliveryId") WHERE ("organizationId" <> 0);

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

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertChannel" ADD CONSTRAINT "AlertChannel_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertState" ADD CONSTRAINT "AlertState_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertMessage" ADD CONSTRAINT "AlertMessage_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "AlertChannel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertHush" ADD CONSTRAINT "AlertHush_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExpectedChange" ADD CONSTRAINT "ExpectedChange_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "AuditEntry"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EndpointTest" ADD CONSTRAINT "EndpointTest_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OverlapEstimate" ADD CONSTRAINT "OverlapEstimate_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobPart" ADD CONSTRAINT "JobPart_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobPart" ADD CONSTRAINT "JobPart_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobItem" ADD CONSTRAINT "JobItem_partId_fkey" FOREIGN KEY ("partId") REFERENCES "JobPart"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endpoint" ADD CONSTRAINT "Endpoint_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endpoint" ADD CONSTRAINT "Endpoint_headId_fkey" FOREIGN KEY ("headId") REFERENCES "Delivery"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Endpoint" ADD CONSTRAINT "Endpoint_latestId_fkey" FOREIGN KEY ("latestId") REFERENCES "Delivery"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EndpointVersion" ADD CONSTRAINT "EndpointVersion_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_deliveryId_fkey" FOREIGN KEY ("deliveryId") REFERENCES "Delivery"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadPeriod" ADD CONSTRAINT "ReadPeriod_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "OrganizationSync"("organizationId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadPeriod" ADD CONSTRAINT "ReadPeriod_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Disabling" ADD CONSTRAINT "Disabling_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NeverSentDismissal" ADD CONSTRAINT "NeverSentDismissal_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PrunedDelivery" ADD CONSTRAINT "PrunedDelivery_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rollup" ADD CONSTRAINT "Rollup_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dismissal" ADD CONSTRAINT "Dismissal_deliveryId_fkey" FOREIGN KEY ("deliveryId") REFERENCES "Delivery"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Retirement" ADD CONSTRAINT "Retirement_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Lease" ADD CONSTRAINT "Lease_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrganizationSync" ADD CONSTRAINT "OrganizationSync_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MissingRoute" ADD CONSTRAINT "MissingRoute_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "OrganizationSync"("organizationId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EndpointSync" ADD CONSTRAINT "EndpointSync_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;
