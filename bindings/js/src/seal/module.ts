import { createModule } from "../files/module.js";
import binary from "../generated/seal.js";

export const files = createModule(binary);
