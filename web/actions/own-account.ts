"use server";

import { changePassword, changePasswordInput } from "@/server/accounts/change-password";
import { endSignIns, endSignInsInput } from "@/server/accounts/end-sign-ins";
import { action } from "../action";
import { onOwnAccount } from "../own-account";

export const changePasswordAction = action(
  "read",
  changePasswordInput,
  onOwnAccount(changePassword),
);
export const endSignInsAction = action("read", endSignInsInput, onOwnAccount(endSignIns));
