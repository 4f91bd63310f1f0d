export { GET } from "../endpoints/[endpointId]/deliveries/route";
