import { escapeHtml } from "../../export/markup.ts";

/** The page that an iframe or a share link opens. */
export function framePage(name: string, title: string): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="../_playproof/icon.svg">
<style>
body { margin: 0 }
main { max-width: 60rem; margin: auto }
main > * { margin: 0 }
h1 { position: absolute; clip-path: inset(50%); font-size: 1px }
/* An iframe takes the look of the page round it. On its own, the page follows the reader's. */
.alone { color-scheme: light dark; padding: min(2vw, 1.5rem) }
</style>
</head>
<body data-widget="${name}">
<main><h1>${escapeHtml(title)}</h1><noscript>This puzzle needs JavaScript.</noscript></main>
<script src="playproof.js"></script>
<script src="frame.js"></script>
</body>
</html>
`;
}
