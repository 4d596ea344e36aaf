// What an application does with each entry, keeping its keys in Vue's state. Gives the checks that failed.

module.exports = function check({ main, nist, keystore, smCrypto, compat, seal, pki, doctor, Vue2, vue3 }) {
  const { sm2, sm3, sm4, toHex } = main;
  const ABC = "66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0";
  const STANDARD = "0123456789abcdeffedcba9876543210";
  const text = (bytes) => String.fromCharCode(...bytes);
  const pair = smCrypto.sm2.generateKeyPairHex();
  const block = main.fromHex(STANDARD);
  const results = {
    text: toHex(sm3.hash("abc")) === ABC,
    "the page's own bytes": toHex(sm3.hash(new Uint8Array([97, 98, 99]).buffer)) === ABC,
    "its own kind of result": sm3.hash("abc") instanceof Uint8Array,
    sm4:
      toHex(sm4.encrypt(block, block, { mode: "ecb", padding: "none" })) ===
      "681edf34d206965e86b3e94f536e4246",
    "drop-in":
      smCrypto.sm2.doDecrypt(smCrypto.sm2.doEncrypt("国密", pair.publicKey), pair.privateKey) === "国密",
    "drop-in's SM4": smCrypto.sm4.decrypt(smCrypto.sm4.encrypt("国密", STANDARD), STANDARD) === "国密",
    compat: compat.sm2 === sm2 && compat.smCrypto.sm3("abc") === ABC,
  };

  const state = () => ({
    key: sm2.PrivateKey.generate(),
    p256: nist.p256.PrivateKey.generate(),
    hash: new sm3.Hash(),
  });
  const stores = { "Vue 2": new Vue2({ data: state }), "Vue 3": vue3.reactive(state()) };
  results["Vue 3 makes proxies"] = vue3.isProxy(stores["Vue 3"].key.publicKey);
  for (const [name, { key, p256, hash }] of Object.entries(stores)) {
    const stored = keystore.encryptKey(key, "password", { iterations: 10 });
    const side = vue3.reactive(new sm2.Initiator({ key, peerKey: key.publicKey }));
    const checks = {
      signing: key.publicKey.verify("x", key.sign("x")),
      encryption: text(key.decrypt(vue3.readonly(key.publicKey.prepare()).encrypt("x"))) === "x",
      exchange: side.finishUnconfirmed(key.publicKey, 16).length === 16,
      hashing: toHex(hash.update("a").update("bc").digest()) === ABC,
      "P-256": p256.publicKey.verify("x", p256.sign("x")) && p256.ecdh(p256.publicKey).length === 32,
      keystore: keystore.decryptKey(stored, "password").toPem() === key.toPem(),
      seal: text(seal.unseal(seal.seal("x", { keys: key.publicKey }), { key })) === "x",
      "pki and doctor": doctor.inspect(pki.writeRequest(key, { subject: "CN=a" }))[0].subject === "CN=a",
      "no secret in the state's JSON": JSON.stringify(key) === '{"publicKey":{}}',
    };
    for (const [check, passed] of Object.entries(checks)) results[`${check} in ${name}`] = passed;
  }
  return Object.keys(results).filter((name) => results[name] !== true);
};
