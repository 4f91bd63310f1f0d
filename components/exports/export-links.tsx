import { Download } from "lucide-react";
import { buttonStyle } from "@/components/ui/button-style";

/** `url` is a `download` handler's address, with the list's filters. */
export function ExportLinks({ url }: { url: string }) {
  return (
    <div className="flex">
      {["CSV", "NDJSON"].map((format) => (
        <a
          key={format}
          href={`${url}${url.includes("?") ? "&" : "?"}format=${format.toLowerCase()}`}
          download
          className={buttonStyle("quiet")}
        >
          <Download className="size-3.5" /> Export {format}
        </a>
      ))}
    </div>
  );
}
