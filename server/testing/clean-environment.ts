// Loaded before tests and the benchmark, so that neither they nor the processes they start can act
// on the caller's organization or database.
import { variables } from "../settings/variables";

for (const name of Object.keys(process.env)) {
  if (name in variables.shape || name.startsWith("SURSA_")) delete process.env[name];
}
// A command started by a test reads this in place of the checkout's .env.
process.env.DOTENV_PATH = "no-such-file";
