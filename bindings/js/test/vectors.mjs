// The model's vectors, for Node, the browsers and the mini-program. It imports nothing.

/** `setRandom(hex)` makes the next random bytes these. Gives the number of checks, or throws. */
export function checkVectors({ sm2, sm3, sm4, fromHex, toHex, nist }, vectors, setRandom) {
  let count = 0;
  const same = (actual, expected, what) => {
    count++;
    const text = typeof actual === "object" ? toHex(actual) : actual;
    if (text !== expected) throw new Error(`${what}: ${text} is not ${expected}`);
  };
  const codeOf = (work) => {
    try {
      work();
    } catch (error) {
      return error.code;
    }
  };
  const raw = { encoding: "raw" };

  for (const [name, curve] of nist
    ? [
        ["sm2", sm2],
        ["p256", nist.p256],
      ]
    : [["sm2", sm2]]) {
    for (const v of vectors[`${name}-multiply`]) {
      const key = curve.PrivateKey.from(v.d);
      same(key.publicKey.toBytes(), v.public, `${name} public key`);
      if (name === "p256") same(key.ecdh(curve.PublicKey.from(v.peer)), v.shared, "ECDH");
    }
    for (const v of vectors[`${name}-verify`]) {
      const key = curve.PublicKey.from(v.public);
      for (const form of name === "sm2" ? [key, key.prepare()] : [key]) {
        same(form.verifyDigest(fromHex(v.digest), fromHex(v.signature), raw), v.valid, `${name} verdict`);
      }
    }
    for (const v of vectors[`${name}-sign`].filter(({ digest }) => digest.length === 64)) {
      const [key, digest] = [curve.PrivateKey.from(v.d), fromHex(v.digest)];
      same(key.publicKey.verifyDigest(digest, fromHex(v.signature), raw), true, `${name} signature`);
      same(key.publicKey.verifyDigest(digest, key.signDigest(digest)), true, `${name} own signature`);
      if (name === "sm2") {
        const [message, id] = [fromHex(v.message), fromHex(v.id)];
        same(key.publicKey.verify(message, fromHex(v.der), { id }), true, "DER signature");
        same(key.publicKey.verifyDigest(digest, key.sign(message, { id })), true, "signer ID");
      }
    }
  }

  for (const v of vectors["sm2-encrypt"]) {
    const key = sm2.PrivateKey.from(v.d);
    const parity = parseInt(v.c1c3c2[129], 16) % 2;
    const layouts = { der: v.der };
    for (const order of ["c1c3c2", "c1c2c3"]) {
      layouts[order] = v[order];
      layouts[`bare-${order}`] = v[order].slice(2);
      layouts[`compressed-${order}`] = `0${2 + parity}${v[order].slice(2, 66)}${v[order].slice(130)}`;
    }
    for (const [layout, hex] of Object.entries(layouts)) {
      same(key.decrypt(fromHex(hex)), v.message, `finding ${layout}`);
      same(key.decrypt(fromHex(hex), { layout }), v.message, layout);
      for (const form of setRandom ? [key.publicKey, key.publicKey.prepare()] : []) {
        setRandom(v.k);
        const written = form.encrypt(fromHex(v.message), { layout });
        same(key.decrypt(written, { layout }), v.message, `writing ${layout}`);
        const unhedged = fromHex(hex).every((byte, i) => byte === written[i]);
        same(unhedged, false, "k is hedged");
      }
    }
  }
  for (const v of vectors["sm2-zero-key-stream"]) {
    same(
      codeOf(() => sm2.PrivateKey.from(v.d).decrypt(fromHex(v.c1c3c2))),
      "DECRYPTION_FAILED",
      "zero key stream",
    );
  }

  for (const v of vectors["sm2-exchange"]) {
    const side = (Role, own, peer) =>
      new Role({
        key: sm2.PrivateKey.from(v[`d_${own}`]),
        id: fromHex(v[`id_${own}`]),
        ephemeral: sm2.PrivateKey.from(v[`r_${own}`]),
        peerKey: sm2.PrivateKey.from(v[`d_${peer}`]).publicKey,
        peerId: fromHex(v[`id_${peer}`]),
      });
    const [a, b, length] = [side(sm2.Initiator, "a", "b"), side(sm2.Responder, "b", "a"), v.key.length / 2];
    const response = b.respond(a.ephemeral, length);
    const agreed = a.finish(b.ephemeral, length, response.confirmation);
    same(response.key, v.key, "responder's key");
    same(agreed.key, v.key, "initiator's key");
    same(response.confirmation, v.s_b, "responder's confirmation");
    same(agreed.confirmation, v.s_a, "initiator's confirmation");
    response.confirm(agreed.confirmation);
    same(
      codeOf(() => response.confirm(response.confirmation)),
      "EXCHANGE_FAILED",
      "a reflected confirmation",
    );
    const misled = side(sm2.Initiator, "a", "b");
    same(
      codeOf(() => misled.finish(b.ephemeral, length, agreed.confirmation)),
      "EXCHANGE_FAILED",
      "a wrong one",
    );
    same(side(sm2.Initiator, "a", "b").finishUnconfirmed(b.ephemeral, length), v.key, "unconfirmed key");
  }

  for (const v of vectors.sm3) {
    const message = fromHex(v.message);
    same(sm3.hash(message), v.digest, "SM3");
    same(
      new sm3.Hash().update(message.subarray(0, 7)).update(message.subarray(7)).digest(),
      v.digest,
      "streamed SM3",
    );
    same(sm3.hmac(fromHex(v.key), message), v.hmac, "HMAC-SM3");
  }

  for (const v of vectors.sm4.filter(({ mode }) => ["ecb", "cbc", "ctr", "gcm"].includes(mode))) {
    const options = { mode: v.mode };
    if (v.iv) options.iv = fromHex(v.iv);
    if (v.mode === "gcm")
      Object.assign(options, {
        aad: fromHex(v.aad),
        tagLength: (v.ciphertext.length - v.plaintext.length) / 2,
      });
    same(sm4.encrypt(fromHex(v.key), fromHex(v.plaintext), options), v.ciphertext, `SM4-${v.mode}`);
    same(
      sm4.decrypt(fromHex(v.key), fromHex(v.ciphertext), options),
      v.plaintext,
      `SM4-${v.mode} decryption`,
    );
  }
  return count;
}

/** A `setRandom` for any host with `crypto.getRandomValues`. */
export function setRandom(hex) {
  crypto.getRandomValues = (bytes) => {
    delete crypto.getRandomValues;
    bytes.set(hex.match(/../g).map((pair) => parseInt(pair, 16)));
  };
}
