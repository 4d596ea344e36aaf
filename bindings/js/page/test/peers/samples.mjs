// The inputs that write.mjs gives the other libraries, and where it leaves their output.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../../../scripts/toolchain.mjs";

export const FOLDER = join(ROOT, "build/js/peers");
/** A text box turns CRLF into LF, and markup must stay text. */
export const MESSAGE = '<img src="x"><b>付款 ¥100</b>\r\nsecond line 🔏\r\n';
/** Valid UTF-8 that a text box would alter. */
export const BINARY = Buffer.from("\ufeffa\r\nb\0\x1b\r");
export const SM4_KEY = "0123456789abcdeffedcba9876543210";
export const IV = "000102030405060708090a0b0c0d0e0f";

export const path = (name) => join(FOLDER, name);
export const sample = (name) => readFileSync(path(name));
