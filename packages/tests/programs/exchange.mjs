// Does what test_exchange.py asks of every package, in the current folder.

import { readFileSync as read, writeFileSync as write } from "node:fs";
import { sm2 } from "jadeseal";
import { seal, unseal } from "jadeseal/seal";

const key = sm2.PrivateKey.from(read("key.pem"));
const [message, signature] = [read("message"), read("given.sig")];

if (!key.publicKey.verify(message, signature)) throw new Error("the signature does not hold");
if (!key.publicKey.verify(message.subarray(1), signature)) console.log("refused");
write("decrypted", key.decrypt(read("given.enc")));
write("unsealed", unseal(read("given.sealed"), { key }));

write("made.sig", key.sign(message));
write("made.enc", key.publicKey.encrypt(message, { layout: "der" }));
write("made.sealed", seal(message, { keys: [key.publicKey] }));
