import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback. Each of its `mails` is parsed, and has its `recipients`. */
export async function startMailServer() {
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: (_address, _session, done) =>
      done(mailServer.refusal ? new Error(mailServer.refusal) : undefined),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mailServer.mails.push({ ...(await simpleParser(stream)), recipients });
      done();
    },
  });
  // A console that is killed resets its connection.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");

  const mailServer = {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    mails: [],
    /** The words to refuse every recipient with. */
    refusal: null,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  return mailServer;
}
