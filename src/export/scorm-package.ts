import { strToU8, zipSync } from "fflate";
import { digest } from "../math/hash.ts";
import { escapeHtml, inlineScript } from "./markup.ts";
import type { Kit } from "./standalone.ts";

/** A title in a manifest holds at most 200 characters, and XML has no control characters. */
function manifest(title: string): string {
  const name = escapeHtml([...title.replace(/\p{Cc}/gu, " ")].slice(0, 200).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="playproof-${digest(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="item" identifierref="page">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

const STATUS_STYLE =
  "position:sticky;bottom:0;z-index:1;max-width:none;margin:0;padding:.4em 1em;background:Canvas;font:14px system-ui";

/** A SCORM 1.2 zip of a standalone page. */
export async function scormPackage(
  { title, html }: { title: string; html: string },
  kit: Kit,
): Promise<Uint8Array<ArrayBuffer>> {
  const status = `<footer style="${STATUS_STYLE}"><span id="playproof-platform" role="status"></span></footer>`;
  const end = html.lastIndexOf("</body>");
  const page =
    html.slice(0, end) + status + inlineScript(await kit.asset("scorm.js")) + html.slice(end);
  return Uint8Array.from(
    zipSync({ "imsmanifest.xml": strToU8(manifest(title)), "index.html": strToU8(page) }),
  );
}
