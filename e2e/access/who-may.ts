// Who may use each entry, stated apart from the code. An entry that is not named here must take the
// strictest rule of its kind: an action is for admins, and a page or a handler for members.

/** Open to someone who is not signed in. */
export const openToAll = [
  "/_global-error",
  "/_not-found",
  "/api/auth/callback/oidc",
  "/api/auth/oidc",
  "/api/health",
  "/api/metrics",
  "/icon.svg",
  "/invitation",
  "/login",
  "/setup",
  "acceptInvitationAction",
  "setUpAction",
  "signInAction",
  "signOutAction",
];

/** For anyone who is signed in, as it belongs to no organization. */
export const signedIn = ["/"];

export const viewers = ["changePasswordAction", "endSignInsAction"];

export const operators = [
  "acknowledgeAction",
  "cancelJobAction",
  "continueJobAction",
  "dismissAction",
  "dismissNeverSentAction",
  "fastForwardAction",
  "previewReplayAction",
  "publishEventsAction",
  "redeliverAction",
  "resumeEndpointAction",
  "retireAction",
  "retryNowAction",
  "sendTestAction",
  "setReceiverAction",
  "snoozeAction",
  "startRecoveryAction",
  "startReplayAction",
  "undoDismissalAction",
  "undoRetirementAction",
  "unhushAction",
];
