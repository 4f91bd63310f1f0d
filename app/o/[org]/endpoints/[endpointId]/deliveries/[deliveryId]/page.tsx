export { default } from "../../page";

export const metadata = { title: "Delivery" };
