/** Writing HTML as text. */

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Text made safe for an element's content, or for an attribute in double quotes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** Nothing in the code can then end the element early. */
export function inlineScript(code: string, attributes = ""): string {
  return `<script${attributes}>${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}

const PLAIN_STYLE =
  "body{max-width:60rem;margin:auto;padding:min(2vw,1.5rem);font:16px/1.45 system-ui,sans-serif}";

export function htmlDocument(
  title: string,
  body: string,
  style = ":root{color-scheme:light dark}",
): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${PLAIN_STYLE}${style}</style>
</head>
<body>
${body}
</body>
</html>
`;
}
