import type { Data } from "../bytes.js";
import { type FileOptions, flag, known, reading } from "../files/inputs.js";
import { parsed } from "./json.js";
import { files } from "./module.js";

/** Named facts about one thing, in the order to show them. Control characters in text are escaped. */
export interface Report {
  type: string;
  [name: string]: string | number | boolean | Report | (string | Report)[];
}

export interface InspectOptions extends Pick<FileOptions, "password" | "curve"> {
  /** Puts a private number among the facts. */
  showSecrets?: boolean;
}

/** A report on each key, certificate, signature, ciphertext or container in a file. Nothing is verified. */
export function inspect(file: Data, options?: InspectOptions): Report[] {
  const all = known(options, "password", "curve", "showSecrets");
  return parsed(reading(files.call, "inspect", all, { file, showSecrets: flag(all.showSecrets) }));
}
