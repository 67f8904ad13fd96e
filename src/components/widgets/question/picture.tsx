/** An author's SVG. As an image it can run no script and fetch nothing. Its caption describes it. */
export function Picture({ svg }: { svg: string }) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img alt="" src={src} style="max-width:100%;max-height:15em;background:#fff" />;
}
