/** What Framework gives a page's JavaScript, and how much of it works with no network. */

const wordsOf = (text: string) => text.trim().split(/\s+/);

/** Framework's built-in names that work here. */
export const BUILT_IN = wordsOf(`
  now width dark resize FileAttachment Generators Mutable display view invalidation visibility
  d3 htl html svg Inputs Plot`);

/** Its built-in names, and its ways of reading a file, whose libraries it would download. */
export const DOWNLOADED = wordsOf(`
  _ aq Arrow dot duckdb DuckDBClient echarts L mapboxgl mermaid React ReactDOM sql SQLite
  SQLiteDatabaseClient tex topojson vg vl`);
export const DOWNLOADED_READERS = wordsOf("arrow arquero arquero-parquet parquet sqlite xlsx zip");

/** The libraries behind Framework's built-in names that come with Playproof. */
export const BUNDLED_LIBRARIES = ["htl", "isoformat", "d3", "d3-dsv", "@observablehq/plot"];

/** Framework looks up a version of each of these for every page. An empty folder answers it. */
export const ABSENT_LIBRARIES = [
  "@duckdb/duckdb-wasm",
  "@observablehq/sample-datasets",
  "apache-arrow",
  "arquero",
  "echarts",
  "leaflet",
  "lodash",
  "mapbox-gl",
  "parquet-wasm",
  "react",
  "react-dom",
  "topojson-client",
];

/** What a cell may import by a name that would otherwise be downloaded. */
export const PROVIDED = [...BUNDLED_LIBRARIES, "@observablehq/inputs", "@observablehq/stdlib"];

/** The class of the red box in which it shows a cell's syntax error. */
export const ERROR_BOX = "observablehq--error";
