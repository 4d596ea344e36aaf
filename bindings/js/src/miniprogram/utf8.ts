// Takes the place of ../utf8.ts, since mini-programs have no TextEncoder or TextDecoder.

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  const wellFormed = text.replace(/[\ud800-\udfff]/gu, "\ufffd");
  return Uint8Array.from(unescape(encodeURIComponent(wellFormed)), (byte) => byte.charCodeAt(0));
}

export const encodeUtf8Into = encodeUtf8;

export function decodeUtf8(bytes: Uint8Array): string {
  return decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
}
