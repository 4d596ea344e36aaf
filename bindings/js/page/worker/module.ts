// The workbench's one module. build.mjs also puts it in the place of the pki and doctor entries' own.

import binary from "../../../../build/js/workbench.js";
import { createModule } from "../../src/files/module.js";

export const files = createModule(binary);
