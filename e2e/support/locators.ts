export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Where actions report what they came to. */
export const outcomes = (page) => page.getByRole("region", { name: "Outcomes" });

export const deliveryRows = (page) =>
  page.getByRole("table", { name: "Deliveries" }).locator("tbody tr");
