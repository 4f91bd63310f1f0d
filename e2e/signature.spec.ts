import { exec } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "./support/fixtures";
import { button, deliveryRows } from "./support/locators";

test("a refused delivery leads to the checker, which explains it without sending the secret", async ({
  page,
  sursa,
  receiver,
  open,
}) => {
  const endpoint = await sursa.create(receiver.url);
  receiver.failure = { status: 401, body: "Bad signature" };
  const event = await sursa.publish("card.updated", { title: "Kartīte's $(reboot) `ő`" });
  await sursa.fastForward();
  const [{ headers, body }] = receiver.requests;
  const head = Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");

  await open(`/o/default/endpoints/${endpoint.id}`);
  await deliveryRows(page).first().click();
  await page.getByRole("dialog").getByRole("link", { name: "Open the signature checker" }).click();
  const sent = [];
  page.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));
  const checker = page.getByRole("region", { name: "Check a delivery" });
  const check = async (request, secret) => {
    await checker.getByLabel("Raw request").fill(request);
    await checker.getByLabel("Signing secret").fill(secret);
    await button(checker, "Check signature").click();
  };
  const formats = checker.getByRole("list", { name: "Formats" }).getByRole("listitem");

  await check(`POST /sursa HTTP/1.1\n${head}\n\n${body}`, endpoint.secret);
  await expect(formats).toHaveText([/Standard.* Match$/, /Legacy.* Match$/]);

  await check(`${head}\n\n${JSON.stringify(JSON.parse(body), null, 2)}`, `"${endpoint.secret}"\n`);
  await expect(formats).toHaveText([/Match once mended/, /Match once mended/]);
  await expect(checker.getByRole("status")).toContainText(/quotes[^]*pretty-printed/);

  await check(`${head}\n\n${body}`, "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw");
  await expect(formats).toHaveText([/No match/, /No match/]);

  await test.step("its curl command is accepted by a receiver that verifies", async () => {
    Object.assign(receiver, { failure: null, secrets: [endpoint.secret] });
    const builder = page.getByRole("region", { name: "Send an event to a local receiver" });
    await builder.getByLabel("Receiver’s address").fill(receiver.url);
    await builder.getByLabel("Secret to sign with").fill(endpoint.secret);
    await button(builder, "Make a curl command").click();
    await expect(builder).toContainText("Rebuilt");
    await promisify(exec)(await builder.locator("pre").textContent(), {
      env: { PATH: process.env.PATH },
    });
    expect([...receiver.held]).toEqual([event.id]);
    expect(JSON.parse(receiver.requests.at(-1).body).data).toEqual(event.data);
  });

  expect(sent.join()).toContain(event.id);
  expect(sent.join()).not.toContain(endpoint.secret.slice("whsec_".length));
});
