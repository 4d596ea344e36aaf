// Keys as people save them: binary, PEM, hex or base64, perhaps below a title.

import { asBytes, type Data, EMPTY, isHexDigit, type Output, within } from "../bytes.js";
import { badKey, fail } from "../errors.js";
import { decodeFile, decodeUtf8 } from "../utf8.js";
import { elements, SEQUENCE } from "./der.js";
import { base64Value, digitsOf, fromBase64, fromSpacedHex, sum, toBase64 } from "./digits.js";
import { mixesAlphabets, readsAsWords } from "./words.js";

const DASHES = "-----";
const MAX_TITLE_LINES = 256;

export const ENCRYPTED = "the key is encrypted: open it with jadeseal/keystore";

export function toPem(label: string, der: Uint8Array): string {
  let text = `${DASHES}BEGIN ${label}${DASHES}\n`;
  for (let i = 0; i < der.length; i += 48) text += `${decodeUtf8(toBase64(der.subarray(i, i + 48)))}\n`;
  return `${text}${DASHES}END ${label}${DASHES}\n`;
}

/** Text can pass for DER at its outer level, so the inner one is read too. */
function isDer(bytes?: Uint8Array): boolean {
  const [first] = elements(bytes, true);
  return !!first && first.tag === SEQUENCE && elements(first.body).length > 1;
}

/**
 * Whether the bytes have the shape of printable UTF-8, as one random number in ten billion does.
 * A single byte repeated is a test key.
 */
const isText = (bytes: Uint8Array): boolean =>
  !sum(bytes, (byte, i) => {
    const continues = within(bytes[i - 1], 192, 255) | within(bytes[i - 2], 224, 255);
    return (continues ^ within(byte, 128, 191)) | ~(within(byte, 32, 239) | within(byte, 9, 13));
  }) && bytes.some((byte, i) => byte !== bytes[0] || i > 32);

/** A line of mostly hex is never a title: without its first line, a point would read as a private key. */
function isTitle(line: string): boolean {
  const digits = digitsOf(line);
  const base64 = sum(digits, (code) => 1 + (base64Value(code) >> 6));
  const isBase64 = base64 > 19 && base64 === digits.length && !line.trim().includes(" ");
  return (
    !isBase64 &&
    (!base64 || sum(digits, (code) => -4 * (isHexDigit(code) | within(code, 120, 120))) < 3 * base64)
  );
}

function unarmoured(text: string): Output {
  const whole = text.trim().split("\r").join("\n");
  const lines = whole.split("\n", MAX_TITLE_LINES + 1);
  const titles = lines.findIndex((line, i) => i === lines.length - 1 || !isTitle(line));
  const asOne = titles ? fromBase64(digitsOf(whole)) : undefined;
  if (isDer(asOne)) return asOne as Output;

  const body = whole.slice(lines.slice(0, titles).join("\n").length).trim();
  const digits = digitsOf(body);
  const isPadded = body.includes("=");
  const hex = !isPadded && fromSpacedHex(digits);
  if (hex) return hex;
  const bytes = fromBase64(digits) || badKey("the key's text is not PEM, hex or base64");
  // Test keys such as 0101...01 read as words too, so standard base64 with its padding is always taken.
  if (
    bytes.length < 34 &&
    (readsAsWords(digits)
      ? !isPadded || /[-_ ]/.test(body)
      : !isPadded && (body.includes(" ") || mixesAlphabets(digits)))
  ) {
    badKey("the key reads as words or a path; base64 would end with =");
  }
  return bytes.length < 31 ? EMPTY : bytes;
}

/** A file's text, or its bytes if it is binary. */
export function textOrBytes(saved: Data): string | Uint8Array {
  const content = typeof saved === "string" ? saved : asBytes(saved, "the key");
  const { length } = content;
  if (length > 1 << 24) fail("TOO_LARGE", "the limit for a key file is 16 MiB");
  if (typeof content === "string") return content;
  // By length first, so that nothing branches on a private number.
  const isPointOrToken = length > 33 && length < 133 && content[0] < 5;
  const isBinary = isPointOrToken || (length < 66 && !isText(content)) || isDer(content);
  return isBinary ? content : decodeFile(content).split("\0").join("");
}

/** The binary content of each PEM block, or of the whole. */
export function blocks(saved: Data): Uint8Array[] {
  const text = textOrBytes(saved);
  if (typeof text !== "string") return [text];
  const parts = text.split(DASHES);
  const found: Uint8Array[] = [];
  parts.forEach((part, i) => {
    if (!i || !/^-*BEGIN/.test(part)) return;
    if (!/^-*END/.test(parts[i + 2])) badKey("a PEM block has no END line");
    if (parts[i + 1].includes(":")) badKey(ENCRYPTED);
    // A space in a legacy encoding arrives as U+FFFD.
    found.push(
      fromBase64(digitsOf(parts[i + 1].split("\ufffd").join(""))) || badKey("a PEM block is not base64"),
    );
  });
  return found.length ? found : [unarmoured(text)];
}
