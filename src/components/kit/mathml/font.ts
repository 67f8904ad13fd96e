/** A bracket grows only in a font for mathematics. On Linux, `math` may name one that is not there. */
export const MATHS_FONT =
  "font-family:'Latin Modern Math','Cambria Math','STIX Two Math','DejaVu Math TeX Gyre',math";
