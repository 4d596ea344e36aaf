const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export const encodeUtf8 = (text: string): Uint8Array => encoder.encode(text);

/** Gives the part of `room` that the text fills. Three bytes for each code unit are enough. */
export const encodeUtf8Into = (text: string, room: Uint8Array): Uint8Array =>
  // The engines of `jadeseal/compat` may lack it.
  encoder.encodeInto ? room.subarray(0, encoder.encodeInto(text, room).written) : encodeUtf8(text);

/** Throws on bytes that are not UTF-8. */
export const decodeUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes);

/** UTF-8, or the UTF-16 that a byte-order mark names. */
export const decodeFile = (bytes: Uint8Array): string =>
  new TextDecoder(["utf-16be", "utf-16le"][bytes[0] - 254]).decode(bytes);
