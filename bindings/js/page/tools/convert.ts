// Conversion between forms, and keys under a password.

import { button, card, Choice } from "../ui/dom.js";
import { InputBox, passwordBox } from "../ui/input.js";
import { OutputBox } from "../ui/output.js";
import { warnings } from "../ui/verdict.js";
import { type Phrase, same } from "../ui/words.js";
import type { Converted } from "../worker/convert.js";
import { LAYOUTS } from "./encryption.js";
import * as shared from "./keys.js";
import { needed } from "./result.js";
import { SIGNATURE_FORMATS } from "./signatures.js";
import { type Ask, liveTool, open } from "./tool.js";

const TO: Phrase = ["Convert to", "转换为"];

const kind = new Choice("convert-kind", ["Kind", "类型"], {
  private: ["Private key", "私钥"],
  public: ["Public key", "公钥"],
  certificate: ["Certificate", "证书"],
  signature: ["Signature", "签名值"],
  ciphertext: ["SM2 ciphertext", "SM2 密文"],
});
const targets = {
  private: new Choice("convert-private", TO, {
    pem: same("PKCS#8 PEM"),
    der: same("PKCS#8 DER"),
    sec1: same("SEC1 PEM"),
    raw: ["Bare number", "裸私钥数值"],
    encrypted: ["PKCS#8 PEM with a password", "带口令的 PKCS#8 PEM"],
    pkcs12: ["PKCS#12 with a password", "带口令的 PKCS#12"],
  }),
  public: new Choice("convert-public", TO, {
    pem: same("PEM"),
    der: same("DER"),
    raw: ["Point: 04, x and y", "点：04‖x‖y"],
    compressed: ["Compressed point", "压缩点"],
  }),
  certificate: new Choice("convert-certificate", TO, {
    pem: ["PEM, with the whole chain", "PEM（整条证书链）"],
    der: ["DER, the leaf only", "DER（仅末端证书）"],
  }),
  signature: new Choice("convert-signature", TO, SIGNATURE_FORMATS),
  ciphertext: new Choice("convert-ciphertext", TO, LAYOUTS),
};
const source = new InputBox("convert-source", ["File or text", "文件或文本"], { form: "auto", rows: 9 });
const password = passwordBox("convert-password");
const curve = new Choice("convert-curve", ["Curve of a bare key", "裸密钥的曲线"], shared.CURVES);
const role = shared.roleChoice("convert-role");
const order = new Choice("convert-order", ["Present order", "现有顺序"], {
  unknown: ["DER, or not known", "DER 或未知"],
  c1c3c2: same("C1C3C2"),
  c1c2c3: same("C1C2C3"),
});
const repair = new Choice("convert-repair", ["Malformed input", "格式有误的输入"], {
  refuse: ["Refuse", "拒绝"],
  repair: ["Repair", "修复"],
});
// In plain sight, since a mistyped password would lock the key for good.
const newPassword = new InputBox("convert-new-password", ["New password", "新口令"], {
  form: "text",
  rows: 1,
});
const cipher = new Choice("convert-cipher", ["Protection", "保护算法"], {
  aes: ["AES, which OpenSSL reads", "AES（OpenSSL 可读）"],
  sm4: ["SM4 and SM3", "SM4 与 SM3"],
});
const certificates = new InputBox("convert-certificates", ["Certificates", "证书"], {
  form: "auto",
  rows: 3,
  placeholder: ["If empty, those that came with the key", "留空则使用密钥文件中的证书"],
});
const output = new OutputBox("convert-output", ["Converted", "转换结果"], "text");

const target = (): string => targets[kind.value].value;
const isProtected = (): boolean => ["encrypted", "pkcs12"].includes(target());
const isPem = (): boolean => ["pem", "sec1", "encrypted"].includes(target());

function converted(ask: Ask): Promise<Converted> {
  const [saved, repairs] = [needed(source), repair.value === "repair"];
  const key = { saved, password: password.given, curve: curve.value, role: shared.roleIn(role) };
  switch (kind.value) {
    case "private":
      return ask("convertPrivateKey", key, targets.private.value, {
        password: isProtected() ? needed(newPassword) : undefined,
        cipher: cipher.value,
        certificates: target() === "pkcs12" && !certificates.isEmpty ? certificates.given : undefined,
      });
    case "public":
      return ask("convertPublicKey", key, targets.public.value);
    case "certificate":
      return ask("convertCertificate", key, targets.certificate.value);
    case "signature":
      return ask("convertSignature", saved, targets.signature.value, repairs);
    case "ciphertext": {
      const from = order.value === "unknown" ? undefined : order.value;
      return ask("convertCiphertext", saved, { to: targets.ciphertext.value, from, repair: repairs });
    }
  }
}

let wasPem = true;

export const convert = liveTool({
  id: "convert",
  title: ["Convert", "转换"],
  cards: [
    card(
      ["From", "输入"],
      ...[kind, source, password, role, curve, order, repair].map(({ element }) => element),
    ),
    card(
      ["To", "输出"],
      ...[...Object.values(targets), newPassword, cipher, certificates].map((it) => it.element),
    ),
  ],
  arrange() {
    const isValue = kind.value === "signature" || kind.value === "ciphertext";
    for (const [name, { element }] of Object.entries(targets)) element.hidden = name !== kind.value;
    password.element.hidden = role.element.hidden = isValue;
    curve.element.hidden = isValue || kind.value === "certificate";
    repair.element.hidden = !isValue;
    order.element.hidden = kind.value !== "ciphertext";
    newPassword.element.hidden = cipher.element.hidden = !isProtected();
    certificates.element.hidden = target() !== "pkcs12";
    if (wasPem !== isPem()) output.prefer(isPem() ? "text" : "hex");
    wasPem = isPem();
  },
  async compute(ask) {
    const { bytes, warnings: doubts } = await converted(ask);
    const bare = kind.value === "private" || kind.value === "public" ? "hex" : "bin";
    const extension = isPem() ? "pem" : { der: "der", pkcs12: "pfx" }[target()];
    return () => [...warnings(doubts), output.showing(bytes, `${kind.value}.${extension ?? bare}`)];
  },
});

shared.keyActions.append(
  button("export", ["Export or protect…", "导出或加口令…"], () => {
    source.replace(shared.privateBox.content);
    password.replace(shared.password.content);
    curve.value = shared.curve.value;
    role.value = shared.role.value;
    kind.value = "private";
    open("convert");
  }),
);
