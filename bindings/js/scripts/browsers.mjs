// Starts a headless browser that makes no requests of its own. CHROMIUM and FIREFOX name other programs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import puppeteer from "puppeteer-core";

function onPath(...names) {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

export function launch(name) {
  if (name === "firefox") {
    const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
    return puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: 0,
      extraPrefsFirefox: { "network.dns.disabled": true },
    });
  }
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
  ];
  args.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium", "google-chrome"),
    timeout: 0,
    args,
  });
}
