import { createModule } from "../files/module.js";
import binary from "../generated/split.js";

export const files = createModule(binary);
