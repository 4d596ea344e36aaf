// Bytes as printable text that compresses almost as well as they do, which base64 does not.

const [FIRST_CODE, DIGITS] = [35, 88];

/** The commonest characters of minified JavaScript. A bundle's code and text share one Huffman table. */
const FAMILIAR = "et,()nr=oisa.lhcu;yd>fp:[]gbm0?&1v2AUkwx-+<I3E6485";

/**
 * The 88 bytes that get a digit of their own, then each byte as its place among them, or else as 88
 * plus its value. A number below 88 takes one character, and a larger one two.
 */
export function spell(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const commonest = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);

  const characterOf = (digit) => String.fromCharCode(FIRST_CODE + digit);
  const characters = Array.from({ length: DIGITS }, (_, digit) => characterOf(digit));
  // A backslash has to be written twice.
  const order = [...new Set([...FAMILIAR, ...characters])].filter((c) => c !== "\\");
  const common = characters.map((character) => commonest.at(order.indexOf(character)));

  const places = Array.from(bytes, (byte) => (common.includes(byte) ? common.indexOf(byte) : DIGITS + byte));
  const digits = [...common, ...places].flatMap((number) =>
    number < DIGITS ? number : [DIGITS - 1 + Math.floor(number / DIGITS), number % DIGITS],
  );
  return digits.map(characterOf).join("");
}
