import type { Services } from "../shell/services.ts";

/**
 * Fonts from another origin need CORS, which a plain server does not give. There a formula is
 * MathML, which browsers set in fonts of their own.
 */
export function hasFonts({ site }: Services): boolean {
  return site.base.startsWith(`${origin}/`) && location.protocol !== "file:" && !site.standalone;
}
