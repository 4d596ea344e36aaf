import { createModule } from "../files/module.js";
import binary from "../generated/pki.js";

export const files = createModule(binary);
