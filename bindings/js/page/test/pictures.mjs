// Takes the pictures of docs/workbench.md: a signature from OpenSSL, and why it fails.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../../scripts/toolchain.mjs";
import { openBrowser } from "./browser.mjs";
import { FOLDER, path, sample } from "./peers/samples.mjs";
import { Workbench } from "./workbench.mjs";

const ORDER = "<order>\n  <payee>张三</payee>\n  <amount>100.00</amount>\n</order>";
writeFileSync(path("order"), `${ORDER}\n`);
const sign = "pkeyutl -sign -rawin -digest sm3 -pkeyopt distid: -inkey openssl.key -in order";
const signature = execFileSync("openssl", sign.split(" "), { cwd: FOLDER });

const bench = Object.assign(new Workbench(), await openBrowser("chromium"));
try {
  await bench.page.setViewport({ width: 1400, height: 600 });
  await bench.visit();
  await bench.set({
    private: "",
    public: sample("openssl.pub").toString(),
    "verify-message": ORDER,
    "verify-signature": signature.toString("base64"),
  });
  await bench.result();
  for (const name of ["workbench.png", "workbench.zh.png"]) {
    await bench.page.mouse.move(0, 0);
    await bench.page.screenshot({ path: join(ROOT, "docs", name), fullPage: true });
    await bench.page.click(".language");
  }
} finally {
  await bench.close();
}
