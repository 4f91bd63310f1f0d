import { roleSummaries } from "@/domain/account";
import { roles, type Role } from "@/domain/permissions";

export function RolePicker({ value, onChange }: { value: Role; onChange: (role: Role) => void }) {
  return (
    <fieldset>
      <legend className="mb-1 text-sm font-medium">Role</legend>
      <div className="divide-y overflow-hidden rounded-md border">
        {roles.map((role) => (
          <label
            key={role}
            className="flex cursor-pointer items-baseline gap-2.5 px-3 py-2 text-sm has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name="role"
              checked={role === value}
              onChange={() => onChange(role)}
              className="translate-y-0.5 accent-accent-solid"
            />
            <span className="w-16 shrink-0 font-medium capitalize">{role}</span>{" "}
            <span className="text-muted">{roleSummaries[role]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
