// Takes the place of ../utf8.ts, since mini-programs have no TextEncoder or TextDecoder.

export function encodeUtf8(text: string): Uint8Array {
  const wellFormed = text.replace(/[\ud800-\udfff]/gu, "\ufffd");
  return Uint8Array.from(unescape(encodeURIComponent(wellFormed)), (byte) => byte.charCodeAt(0));
}

export const encodeUtf8Into = encodeUtf8;

const fromCodes = (codes: ArrayLike<number>): string =>
  Array.from(codes, (code) => String.fromCharCode(code)).join("");

export const decodeUtf8 = (bytes: Uint8Array): string => decodeURIComponent(escape(fromCodes(bytes)));

/** Keeps only the ASCII, which is all that a key file needs. */
export const decodeFile = (bytes: Uint8Array): string => fromCodes(bytes.filter((byte) => byte < 128));
