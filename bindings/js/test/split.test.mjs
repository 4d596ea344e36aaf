import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";

import { installed, refuses, ROOT, vectors } from "./support.mjs";

const { sm2 } = installed("jadeseal");
const { Exchange, Request, Share } = installed("jadeseal/split");

const sample = (name) => readFileSync(join(ROOT, "crates/api/tests/api/shares", name));
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const text = (bytes) => Buffer.from(bytes).toString();

function newServer(share) {
  const server = { share };
  server.link = (message) => {
    const request = new Request(message);
    if (request.operation === "continue") {
      assert.equal(request.exchangeId, server.first.exchangeId);
      server.open.receive(message);
    } else [server.first, server.open] = [request, Exchange.answer(request, server.share)];
    server.share = server.open.takeShare() ?? server.share;
    return server.open.outgoing();
  };
  return server;
}

async function newKey(purpose) {
  const [server, kept] = [newServer(), []];
  await Exchange.generate(purpose).run(server.link, (share) => kept.push(share));
  assert.deepEqual([server.first.purpose, server.first.publicKey], [purpose, undefined]);
  return [kept[0], server];
}

test("the sample shares sign, and the server sees what", async () => {
  const server = newServer(Share.from(sample("server.pem")));
  refuses(() => Share.from(sample("client.pem")), "INVALID_PASSWORD");
  const share = Share.from(sample("client.pem"), { password: "口令 one" });
  assert.deepEqual([share.role, share.purpose, share.epoch, share.revision], ["client", "sign", 1, 2]);
  assert.ok(server.share.isRefreshing && !share.isRefreshing);
  assert.equal(server.share.toPem({ password: null }), text(sample("server.pem")));
  assert.match(inspect(installed("jadeseal/doctor").inspect(sample("client.pem"))), /key share/);

  const [key, options] = [sm2.PublicKey.fromPublic(share.publicKey), { id: "alice", encoding: "raw" }];
  const signed = await Exchange.sign(share, "转账", options).run(server.link);
  assert.ok(key.verify("转账", signed.result(), options));
  const { operation, message, id, publicKey, digest } = server.first;
  assert.deepEqual(
    [operation, text(message), text(id), publicKey],
    ["sign", "转账", "alice", share.publicKey],
  );
  const blind = await Exchange.signDigest(share, digest).run(server.link);
  assert.ok(key.verify("转账", blind.result(), { id: "alice" }));
  assert.deepEqual([server.first.operation, server.first.message], ["sign-digest", undefined]);
});

test("given the model's seeds, both sides of making a key send what the model does", (t) => {
  const row = vectors["sm2-split"].find(({ name }) => name === "generate");
  const seeds = [row.client_seed, row.server_seed];
  t.mock.method(crypto, "getRandomValues", (bytes) => bytes.set(Buffer.from(seeds.shift(), "hex")));
  const [client, server, sent] = [Exchange.generate("sign"), newServer(), []];
  while (!client.isFinished) {
    sent.push(client.outgoing(), server.link(client.outgoing()));
    client.receive(sent.at(-1));
  }
  assert.deepEqual(sent.map(hex), row.messages);
});

test("a refresh retires the old share, and is safe if storing fails", async () => {
  const [old, server] = await newKey("sign");
  await assert.rejects(Exchange.refresh(old).run(server.link), /needs a store/);
  const full = () => Promise.reject(new Error("the disk is full"));
  await assert.rejects(Exchange.refresh(old).run(server.link, full), /the disk is full/);
  let saved;
  await Exchange.refresh(old).run(
    server.link,
    (next) => (saved = next.toPem({ password: "w", iterations: 1 })),
  );
  const signed = await Exchange.sign(Share.from(saved, { password: "w" }), "order").run(server.link);
  assert.ok(sm2.PublicKey.fromPublic(old.publicKey).verify("order", signed.result()));
  await assert.rejects(Exchange.sign(old, "order").run(server.link), {
    code: "INVALID_KEY",
    message: /stale/,
  });
});

test("a ciphertext decrypts unless it was altered", async () => {
  const [share, server] = await newKey("decrypt");
  const ciphertext = sm2.PublicKey.fromPublic(share.publicKey).encrypt("secret");
  assert.equal(text((await Exchange.decrypt(share, ciphertext).run(server.link)).result()), "secret");
  ciphertext[70] ^= 1;
  await assert.rejects(Exchange.decrypt(share, ciphertext).run(server.link), { code: "DECRYPTION_FAILED" });
  refuses(() => Exchange.sign(share, "order"), "INVALID_KEY", /cannot sign/);
});

test("an exchange serves once, and sends nothing before its share is taken", async () => {
  const [share, server] = await newKey("sign");
  const exchange = Exchange.sign(share, "order");
  const reply = server.link(exchange.outgoing());
  const altered = reply.map((byte, i) => byte ^ (i === reply.length - 1));
  refuses(() => exchange.receive(altered), "EXCHANGE_FAILED", /nonce/);
  refuses(() => exchange.receive(reply), "INVALID_ARGUMENT", /serves once/);
  refuses(() => exchange.outgoing(), "INVALID_ARGUMENT", /serves once/);

  const refresh = Exchange.refresh(share);
  for (let round = 0; round < 2; round++) refresh.receive(server.link(refresh.outgoing()));
  refuses(() => refresh.outgoing(), "INVALID_ARGUMENT", /store the new share/);
  assert.equal(JSON.stringify(refresh), "{}");
  refuses(() => share.toPem({}), "INVALID_ARGUMENT", /give a password/);
  share.destroy();
  refuses(() => Exchange.sign(share, "order"), "INVALID_ARGUMENT", /destroyed/);
});
