// The drawer opens and closes without a new page, so the tab names the endpoint throughout.
export { default, generateMetadata } from "../../page";
