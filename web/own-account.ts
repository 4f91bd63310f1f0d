import type { Result } from "@/domain/result";
import type { SignedIn } from "@/server/accounts/signed-in";
import type { Context } from "@/server/context";
import { currentPerson, signedOut } from "./guard";

/** Turns a use case on one's own account into one that `action` and `handler` take. */
export const onOwnAccount =
  <Input, Value>(run: (context: Context, who: SignedIn, input: Input) => Promise<Result<Value>>) =>
  async (context: Context, input: Input): Promise<Result<Value>> => {
    const person = await currentPerson();
    return person ? run(context, person, input) : signedOut;
  };
