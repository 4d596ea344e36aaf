// SM2 encryption, and decryption with the doctor at hand.

import { button, card, Choice } from "../ui/dom.js";
import { InputBox } from "../ui/input.js";
import { OutputBox } from "../ui/output.js";
import { findings, sentence, verdict } from "../ui/verdict.js";
import { type Phrase, same } from "../ui/words.js";
import { keys, privateKey, publicKey } from "./keys.js";
import { needed } from "./result.js";
import { liveTool, open } from "./tool.js";

export const SAMPLE_PLAINTEXT = "Meet at the east gate.";
export const LAYOUTS = {
  c1c3c2: same("04 C1C3C2 (Hutool)"),
  c1c2c3: same("04 C1C2C3 (Bouncy Castle)"),
  der: same("DER (OpenSSL)"),
  "bare-c1c3c2": same("C1C3C2 (sm-crypto)"),
  "bare-c1c2c3": ["C1C2C3 (sm-crypto mode 0)", "C1C2C3 (sm-crypto 模式 0)"] as Phrase,
  "compressed-c1c3c2": ["Compressed C1C3C2", "压缩 C1C3C2"] as Phrase,
  "compressed-c1c2c3": ["Compressed C1C2C3", "压缩 C1C2C3"] as Phrase,
};

export const ciphertextBox = new InputBox("decrypt-ciphertext", ["Ciphertext", "密文"], {
  form: "auto",
  rows: 10,
  placeholder: ["Any layout, in hex or base64", "任意排列；十六进制或 Base64"],
});
const opened = new OutputBox("decrypt-plaintext", ["Plaintext", "明文"], "text");

export const decrypt = liveTool({
  id: "decrypt",
  title: ["Decrypt", "解密"],
  keys,
  cards: [card(["Decrypt with SM2", "SM2 解密"], ciphertextBox.element)],
  async compute(ask) {
    const { diagnosis, plaintext } = await ask("decrypt", await privateKey(), needed(ciphertextBox));
    return () => [
      ...(plaintext
        ? [
            verdict("good", ["Decrypted", "解密成功"], sentence(diagnosis.findings[0].cause)),
            opened.showing(plaintext, "plaintext.bin"),
          ]
        : [verdict("bad", ["It does not decrypt", "无法解密"], sentence(diagnosis.summary))]),
      ...findings(diagnosis),
    ];
  },
});

const plaintextBox = new InputBox("encrypt-plaintext", ["Plaintext", "明文"], {
  form: "text",
  rows: 8,
  text: SAMPLE_PLAINTEXT,
});
const layout = new Choice("encrypt-layout", ["Layout", "密文排列"], LAYOUTS);
const made = new OutputBox("encrypt-ciphertext", ["Ciphertext", "密文"], "hex");

export const encrypt = liveTool({
  id: "encrypt",
  title: ["Encrypt", "加密"],
  keys,
  cards: [card(["Encrypt with SM2", "SM2 加密"], plaintextBox.element, layout.element)],
  async compute(ask) {
    const ciphertext = await ask("encrypt", await publicKey(), plaintextBox.given, layout.value);
    return () => [
      verdict("good", ["Encrypted", "已加密"], ["Each ciphertext is different.", "每次加密的结果都不同。"]),
      made.showing(ciphertext, "ciphertext.bin"),
      button("onward", ["Decrypt it", "去解密"], () => {
        ciphertextBox.take(ciphertext);
        open("decrypt");
      }),
    ];
  },
});
