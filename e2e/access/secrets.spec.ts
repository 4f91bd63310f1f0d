import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { admin } from "../support/run-console";
import { fillRoute, readEntries } from "./entries";
import { CONFIDENTIAL, CONSOLE_SECRET, done, keys, MEMBER_PASSWORD, startScene } from "./scene";
import { formOf } from "./visitor";

/** The ways in which a secret could be written down, short of encrypting or hashing it. */
const spellings = (secret) => [
  secret.replace(/^whsec_/, ""),
  encodeURIComponent(secret),
  Buffer.from(secret).toString("hex"),
  Buffer.from(secret).toString("base64").slice(0, -4),
];

const typed = {
  mistypedKey: "key-with-a-typing-mistake",
  wrongPassword: "a password that is wrong",
  misplacedPassword: "typed-into-the-email-field",
  newPassword: "a new and better password",
};

/** Does everything that a secret passes through, and gives the signing secrets that were shown. */
async function handleSecrets({ owner, people, ids, endpoint }) {
  const { endpointId } = ids;
  await owner.act("replaceKeyAction", "other", { key: typed.mistypedKey });
  await owner.act("replaceKeyAction", "other", { key: keys.environment });
  await owner.act("addOrganizationAction", "other", {
    name: "Twice",
    label: "staging",
    key: keys.added,
  });
  await done(owner.act("replaceKeyAction", "other", { key: keys.replacement }));

  const signIn = (email, password) =>
    people.anonymous.act("signInAction", null, formOf({ email, password }));
  await signIn(admin.email, typed.wrongPassword);
  await signIn(typed.misplacedPassword, typed.misplacedPassword);
  const change = { current: MEMBER_PASSWORD, password: typed.newPassword };
  await done(people.viewer.act("changePasswordAction", "default", change));

  const rotation = { endpointId, overlapHours: "24", confirmed: true };
  const rotated = await done(owner.act("rotateSecretAction", "default", rotation));
  const created = await done(
    owner.act("createEndpointAction", "default", {
      url: `${endpoint.url}/second`,
      description: "",
      eventTypes: { picked: ["*"], typed: "" },
      payload: "full",
      formId: "the form's id",
    }),
  );
  await done(owner.act("sendTestAction", "default", { endpointId }));
  await expect
    .poll(
      async () => (await owner.json("/api/o/default/audit?action=endpoint.test&outcome=done")).rows,
    )
    .toHaveLength(2);
  return { rotated: rotated.secret, created: created.secret };
}

test("no key, signing secret or password is in the database, the log or any reply but its one showing", async () => {
  const scene = await startScene();
  try {
    const { app, owner, ids, replies } = scene;
    const shown = await handleSecrets(scene);
    const { pages, handlers } = readEntries();
    for (const org of ["default", "other"]) {
      for (const route of [...pages, ...handlers])
        await owner.send(fillRoute(route, { ...ids, org }));
    }
    // Killed, so that the write-ahead log stays, with all that was ever written and then replaced.
    await app.stop("SIGKILL");

    const files = readdirSync(app.dataDir, { recursive: true, withFileTypes: true })
      .filter((file) => file.isFile())
      .map((file) => [file.name, readFileSync(path.join(file.parentPath, file.name), "latin1")]);
    const places = [
      ...files,
      ["the log", app.output],
      ...replies.map(({ headers, text }) => ["a reply", [...headers].join("\n") + text]),
    ];
    const find = (secret) =>
      places.flatMap(([place, text]) =>
        spellings(secret).some((form) => text.includes(form)) ? place : [],
      );

    expect(find(CONFIDENTIAL)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^console\.db/), "a reply"]),
    );
    for (const [name, secret] of Object.entries(shown))
      expect.soft(find(secret), name).toEqual(["a reply"]);
    const neverShown = {
      ...keys,
      ...typed,
      CONSOLE_SECRET,
      MEMBER_PASSWORD,
      ownerPassword: admin.password,
      echoedByTheReceiver: scene.endpoint.secret,
    };
    for (const [name, secret] of Object.entries(neverShown))
      expect.soft(find(secret), name).toEqual([]);
  } finally {
    await scene.close();
  }
});
