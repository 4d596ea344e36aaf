import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe } from "node:test";

import { BROWSERS, openBrowser } from "./browser.mjs";
import { testFreshness } from "./freshness.mjs";
import { testInputs } from "./inputs.mjs";
import { testScreen } from "./screen.mjs";
import { testTools } from "./tools.mjs";
import { Workbench } from "./workbench.mjs";

for (const name of BROWSERS) {
  describe(name, () => {
    const bench = new Workbench();
    const uncaught = [];
    let browser;
    before(async () => {
      browser = await openBrowser(name);
      Object.assign(bench, browser);
      // Firefox counts among these the requests that one test has it block.
      bench.page.on("pageerror", (error) => error.message.includes("connect-src") || uncaught.push(error));
    });
    after(() => browser.close());
    beforeEach(() => bench.visit());
    afterEach(() => assert.deepEqual(uncaught.splice(0), []));

    for (const addTests of [testTools, testInputs, testFreshness, testScreen]) addTests(bench);
  });
}
