/** The built site, in Chromium. */
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import type { Browser, CDPSession, Page } from "playwright-core";
import { mediaType } from "../src/course/site/media-types.ts";

export const SITE = "http://course.invalid";
export const SLOWDOWN = 4;
/** Long enough for a widget that is on show to fetch its typesetter. */
export const SETTLING_MILLISECONDS = 1500;

/** A page whose site is served from dist/. Any other origin gives `notes`, as a lecturer's would. */
export async function newPage(
  browser: Browser,
  notes = "",
): Promise<{ page: Page; fetched: Buffer[] }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const fetched: Buffer[] = [];
  await page.route("**/*", (route) => {
    const { origin, pathname } = new URL(route.request().url());
    if (origin !== SITE) return route.fulfill({ contentType: "text/html", body: notes });
    const body = readFileSync(`dist${decodeURI(pathname)}`);
    fetched.push(body);
    return route.fulfill({ contentType: mediaType(extname(pathname)), body });
  });
  return { page, fetched };
}

export async function slowDown(page: Page): Promise<CDPSession> {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return device;
}
