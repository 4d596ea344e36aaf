import { createModule } from "../files/module.js";
import binary from "../generated/doctor.js";

export const files = createModule(binary);
