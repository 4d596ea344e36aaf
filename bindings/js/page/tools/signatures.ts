// Signing, and verifying with the doctor at hand.

import { button, card, Choice, make } from "../ui/dom.js";
import { InputBox } from "../ui/input.js";
import { OutputBox } from "../ui/output.js";
import { findings, sentence, verdict } from "../ui/verdict.js";
import { type Phrase, same } from "../ui/words.js";
import type { Signed } from "../worker/signatures.js";
import { curve, keys, privateKey, publicKey, publicKeyAsGiven } from "./keys.js";
import { explanation, needed } from "./result.js";
import { type Ask, liveTool, open } from "./tool.js";

export const SAMPLE_MESSAGE = "Pay ¥100 to the bearer.";
export const SIGNATURE_FORMATS = { der: same("DER"), raw: ["Raw r and s", "r‖s 拼接"] as Phrase };
const DIGEST: Phrase = ["Digest e", "杂凑值 e"];
const ENCODING: Phrase = ["Encoding", "签名编码"];

/** What is signed, as both tools ask for it. */
class Subject {
  readonly kind: Choice<"message" | "digest">;
  readonly message: InputBox;
  readonly id: InputBox;
  readonly digest: OutputBox;

  constructor(tool: string) {
    this.kind = new Choice(`${tool}-kind`, ["Input", "输入类型"], {
      message: ["Message", "消息"],
      digest: DIGEST,
    });
    this.message = new InputBox(`${tool}-message`, ["Message", "消息"], {
      form: "text",
      rows: 5,
      text: SAMPLE_MESSAGE,
    });
    this.id = new InputBox(`${tool}-id`, ["SM2 signer ID", "SM2 用户 ID"], {
      form: "text",
      rows: 1,
      text: "1234567812345678",
      placeholder: ["The empty ID", "空 ID"],
    });
    this.digest = new OutputBox(`${tool}-digest`, DIGEST, "hex");
  }

  get given(): Signed {
    return { message: this.message.given, id: this.kind.value === "digest" ? undefined : this.id.given };
  }

  arrange(): void {
    this.id.element.hidden = this.kind.value === "digest";
  }
}

const [checked, signed] = [new Subject("verify"), new Subject("sign")];
export const signatureBox = new InputBox("verify-signature", ["Signature", "签名值"], {
  form: "auto",
  rows: 4,
  placeholder: ["DER, or r and s; in hex or base64", "DER 或 r‖s；十六进制或 Base64"],
});
const expected = new Choice("verify-format", ENCODING, { any: ["Either", "两者皆可"], ...SIGNATURE_FORMATS });

async function explainKey(ask: Ask, problem: unknown): Promise<() => Node[]> {
  const key = publicKeyAsGiven();
  const diagnosis = key && (await ask("explainKey", key, curve.value, checked.given, signatureBox.given));
  return () => [explanation(problem), ...(diagnosis ? findings(diagnosis) : [])];
}

export const verify = liveTool({
  id: "verify",
  title: ["Verify", "验签"],
  keys,
  cards: [
    card(
      ["Check a signature", "验证签名"],
      checked.message.element,
      signatureBox.element,
      checked.id.element,
      make("div", "choices", checked.kind.element, expected.element),
    ),
  ],
  arrange: () => checked.arrange(),
  async compute(ask) {
    const key = await publicKey().catch((problem: unknown) => explainKey(ask, problem));
    if (typeof key === "function") return key;
    const format = expected.value === "any" ? undefined : expected.value;
    const { diagnosis, digest } = await ask("verify", key, checked.given, needed(signatureBox), format);
    return () => [
      diagnosis.holds
        ? verdict("good", ["The signature is valid", "签名有效"])
        : verdict("bad", ["The signature is not valid", "签名无效"], sentence(diagnosis.summary)),
      ...findings(diagnosis),
      checked.digest.showing(digest, "digest.bin"),
    ];
  },
});

const encoding = new Choice("sign-format", ENCODING, SIGNATURE_FORMATS);
const made = new OutputBox("sign-signature", ["Signature", "签名值"], "hex");

function handOver(signature: Uint8Array): void {
  checked.message.replace(signed.message.content);
  checked.id.replace(signed.id.content);
  checked.kind.value = signed.kind.value;
  signatureBox.take(signature);
  expected.value = "any";
  open("verify");
}

export const sign = liveTool({
  id: "sign",
  title: ["Sign", "签名"],
  keys,
  cards: [
    card(
      ["Sign a message", "对消息签名"],
      signed.message.element,
      signed.id.element,
      make("div", "choices", signed.kind.element, encoding.element),
    ),
  ],
  arrange: () => signed.arrange(),
  async compute(ask) {
    const key = await privateKey();
    const { signature, digest } = await ask("sign", key, signed.given, encoding.value);
    const scheme: Phrase =
      key.curve === "sm2"
        ? ["With SM2. Each signature is different.", "使用 SM2。每次签名的结果都不同。"]
        : ["With ECDSA over SHA-256, which has no signer ID.", "使用 ECDSA 与 SHA-256，不涉及用户 ID。"];
    return () => [
      verdict("good", ["Signed", "已签名"], scheme),
      made.showing(signature, "message.sig"),
      signed.digest.showing(digest, "digest.bin"),
      button("onward", ["Verify it", "去验签"], () => handOver(signature)),
    ];
  },
});
