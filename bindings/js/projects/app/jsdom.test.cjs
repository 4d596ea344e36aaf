/** @jest-environment jsdom */

test("every entry works in jsdom", () => {
  expect(typeof TextDecoder).toBe("undefined");
  require("./required.cjs");
  expect(window.failed).toEqual([]);
});

test("Node's buffers are of another realm, and are taken", () => {
  const { sm2, sm3 } = require("jadeseal");
  const key = sm2.PrivateKey.generate();
  expect(Buffer.from("abc") instanceof Uint8Array).toBe(false);
  expect(sm3.hash(Buffer.from("abc"))).toEqual(sm3.hash("abc"));
  expect(sm2.PrivateKey.from(Buffer.from(key.toPem())).toPem()).toBe(key.toPem());
});
