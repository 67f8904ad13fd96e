// Finds a Chrome or Chromium for the browser tests. Run as a script, it installs one if need be.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findChrome } from "../src/course/paper/chrome.ts";

export function findChromium() {
  return findChrome() ?? [chromium.executablePath()].find(existsSync);
}

/** Debian's Chromium without its windows, in which the tests take half the time. */
const SHELL = "/usr/bin/chromium-headless-shell";

export function findTestBrowser() {
  return !process.env.CHROME_PATH && existsSync(SHELL) ? SHELL : findChromium();
}

function install(command) {
  console.log(`Getting a browser for the tests: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (rootOnDebian && !process.env.CHROME_PATH && !(existsSync(SHELL) && findChromium())) {
    install(
      "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium chromium-headless-shell",
    );
  }
  if (!findChromium()) install("npx --no playwright install chromium");
  if (!findChromium()) {
    console.error(
      "The browser tests need Chrome or Chromium, and none could be installed.\n" +
        "Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its program.",
    );
    process.exit(1);
  }
}
