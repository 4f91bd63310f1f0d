import { readVolume, readVolumeInput } from "@/server/charts/read-volume";
import { handler } from "@/web/handler";

export const GET = handler("read", readVolumeInput, readVolume);
