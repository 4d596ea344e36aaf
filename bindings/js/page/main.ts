import { fromHex, sm2, sm3, toHex } from "jadeseal";
// @ts-expect-error sm-crypto has no types.
import smCrypto from "sm-crypto";

import { peerRows } from "../../../bench/js/rows.mjs";
import { measure } from "../../../bench/js/timer.mjs";
import { chart } from "./chart.js";

const field = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
const privateKey = (): sm2.PrivateKey => sm2.PrivateKey.from(field("private").value);
const publicKey = (): sm2.PublicKey => sm2.PublicKey.from(field("public").value);

function binary(id: string): Uint8Array {
  const text = field(id).value.replace(/\s/g, "");
  if (!text) throw new Error(`the ${id} is empty`);
  if (/^[\da-f]+$/i.test(text)) return fromHex(text);
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    throw new Error(`the ${id} is neither hex nor base64`);
  }
}

/** Shows what `work` returns or throws, always as text. */
function on(id: string, event: string, statusId: string, work: () => string | Promise<string>): void {
  const run = async (): Promise<void> => {
    const status = field(statusId);
    try {
      status.textContent = await work();
      status.className = "good";
    } catch (error) {
      const { message } = error as Error;
      status.textContent = `✗ ${message.charAt(0).toUpperCase()}${message.slice(1)}`;
      status.className = "bad";
    }
  };
  field(id).addEventListener(event, () => void run());
}

const written = (key: sm2.PrivateKey | sm2.PublicKey): string =>
  field("format").value === "pem" ? key.toPem() : toHex(key.toBytes());

function showPair(key: sm2.PrivateKey): void {
  field("private").value = written(key);
  field("public").value = written(key.publicKey);
}

on("generate", "click", "keys-status", () => {
  showPair(sm2.PrivateKey.generate());
  return "A new pair, made in this tab.";
});
on("private", "input", "keys-status", () => {
  if (!field("private").value.trim()) return "";
  field("public").value = written(privateKey().publicKey);
  return "The public key was derived from this private key.";
});
on(
  "public",
  "input",
  "keys-status",
  () => `A valid SM2 key: ${toHex(publicKey().toBytes({ compressed: true }))}`,
);
on("format", "change", "keys-status", () => {
  if (field("private").value.trim()) field("private").value = written(privateKey());
  field("public").value = written(publicKey());
  return "";
});

// A verdict holds only for what was checked.
for (const id of ["message", "signature", "id", "public", "private"])
  on(id, "input", "sign-status", () => "");
on("generate", "click", "sign-status", () => "");
for (const id of ["plaintext", "ciphertext"]) on(id, "input", "encrypt-status", () => "");

on("sign", "click", "sign-status", () => {
  const options = { id: field("id").value, encoding: field("encoding").value } as sm2.SignatureOptions;
  field("signature").value = toHex(privateKey().sign(field("message").value, options));
  return "Signed.";
});
on("verify", "click", "sign-status", () => {
  const [key, signature] = [publicKey(), binary("signature")];
  const encoding = signature.length === 64 ? "raw" : "der";
  const holds = (id: string): boolean => key.verify(field("message").value, signature, { id, encoding });
  if (holds(field("id").value)) return "✓ The signature is valid.";
  const other = ["", "1234567812345678"].find(holds);
  throw new Error(
    other === undefined
      ? "the signature does not match this key, ID and message"
      : `not with this ID, but it matches with the ID "${other}"`,
  );
});

on("encrypt", "click", "encrypt-status", () => {
  const sealed = publicKey().encrypt(field("plaintext").value, {
    layout: field("layout").value as sm2.Layout,
  });
  field("ciphertext").value = toHex(sealed);
  return `Encrypted to ${sealed.length} bytes.`;
});
on("decrypt", "click", "encrypt-status", () => {
  const [key, sealed] = [privateKey(), binary("ciphertext")];
  const plain = key.decrypt(sealed);
  const opens = (option: HTMLOptionElement): boolean => {
    try {
      return !!key.decrypt(sealed, { layout: option.value as sm2.Layout });
    } catch {
      return false;
    }
  };
  const layout = Array.from(field("layout").querySelectorAll("option")).find(opens)?.text;
  const report = `✓ Decrypted ${plain.length} bytes from ${layout}.`;
  try {
    field("plaintext").value = new TextDecoder("utf-8", { fatal: true }).decode(plain);
    return report;
  } catch {
    field("plaintext").value = toHex(plain);
    return `${report} They are not UTF-8, so they are shown in hex.`;
  }
});

on("race", "click", "race-status", async () => {
  field("race").disabled = true;
  field("charts").replaceChildren();
  try {
    for (const row of await peerRows(smCrypto)) {
      field("race-status").textContent = `Timing ${row.name}…`;
      field("charts").append(
        chart(row.name, row.unit, (await measure(row, 5, 40)) as Record<string, number>),
      );
    }
  } finally {
    field("race").disabled = false;
  }
  return "Longer is faster, and ratios are to each chart's last bar. Best of five turns; 16 KiB a call for MB/s.";
});

function showDigest(): void {
  field("digest").textContent = toHex(sm3.hash(field("message").value));
}
field("message").addEventListener("input", showDigest);

document.querySelectorAll<HTMLElement>(".copy").forEach((button) => {
  button.addEventListener("click", async () => {
    const source = field(button.dataset.for ?? "");
    try {
      await navigator.clipboard.writeText(source.value);
      button.textContent = "Copied";
    } catch {
      // Pages served without TLS have no clipboard.
      source.select();
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1200);
  });
});

for (const id of ["generate", "sign", "encrypt"]) field(id).click();
showDigest();
