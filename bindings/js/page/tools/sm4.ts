// SM4 in each mode, with the doctor at hand.

import { toHex } from "../../src/bytes.js";
import { randomBytes } from "../../src/random.js";
import { button, card, Choice, make } from "../ui/dom.js";
import { InputBox } from "../ui/input.js";
import { OutputBox } from "../ui/output.js";
import { findings, sentence, verdict } from "../ui/verdict.js";
import { type Phrase, same } from "../ui/words.js";
import type { Sm4Settings } from "../worker/sm4.js";
import { SAMPLE_PLAINTEXT } from "./encryption.js";
import { explanation, needed } from "./result.js";
import { type Ask, liveTool } from "./tool.js";

const mode = new Choice("sm4-mode", ["Mode", "模式"], {
  gcm: same("GCM"),
  ccm: same("CCM"),
  cbc: same("CBC"),
  ecb: same("ECB"),
  ctr: same("CTR"),
  cfb: same("CFB"),
  ofb: same("OFB"),
  "xts-ieee": same("XTS (IEEE 1619)"),
  "xts-gb": same("XTS (GB/T 17964)"),
});
const padding = new Choice("sm4-padding", ["Padding", "填充"], {
  pkcs7: same("PKCS#7"),
  none: ["None", "无"],
});
const direction = new Choice("sm4-direction", ["Direction", "方向"], {
  encrypt: ["Encrypt", "加密"],
  decrypt: ["Decrypt", "解密"],
});
const key = new InputBox("sm4-key", ["Key", "密钥"], { form: "hex", rows: 2 });
const iv = new InputBox("sm4-iv", ["IV", "初始向量 IV"], { form: "hex", rows: 1 });
const aad = new InputBox("sm4-aad", ["Associated data", "附加数据 AAD"], { form: "text", rows: 2 });
const plaintext = new InputBox("sm4-plaintext", ["Plaintext", "明文"], {
  form: "text",
  rows: 7,
  text: SAMPLE_PLAINTEXT,
});
const ciphertext = new InputBox("sm4-ciphertext", ["Ciphertext", "密文"], {
  form: "auto",
  rows: 7,
  placeholder: ["Hex or base64, with any tag at the end", "十六进制或 Base64；认证标签放在末尾"],
});
const made = new OutputBox("sm4-encrypted", ["Ciphertext", "密文"], "hex");
const opened = new OutputBox("sm4-decrypted", ["Plaintext", "明文"], "text");

const hasTag = (): boolean => mode.value === "gcm" || mode.value === "ccm";
const hasPadding = (): boolean => mode.value === "ecb" || mode.value === "cbc";

/** Fills the box at random. Until the user changes it, it follows the mode's length. */
function offerRandom(box: InputBox, length: () => number): void {
  let made = "";
  const fill = (): void => box.replace({ form: "hex", text: (made = toHex(randomBytes(length()))) });
  box.addActions(button("quiet random", ["Random", "随机生成"], fill));
  mode.control.addEventListener("input", () => {
    if (box.content.text === made && made.length !== 2 * length()) fill();
  });
  fill();
}
offerRandom(key, () => (mode.value.startsWith("xts") ? 32 : 16));
offerRandom(iv, () => (hasTag() ? 12 : 16));

const settings = (): Sm4Settings => ({
  mode: mode.value,
  padding: hasPadding() ? padding.value : undefined,
  key: needed(key),
  iv: mode.value === "ecb" ? undefined : iv.given,
  aad: hasTag() ? aad.given : undefined,
});

async function encrypt(ask: Ask): Promise<() => Node[]> {
  const result = await ask("sm4Encrypt", settings(), plaintext.given);
  const detail: Phrase = hasTag()
    ? [
        "The last 16 bytes are the tag. Never use one key and IV for two messages.",
        "末尾 16 字节是认证标签。同一密钥和 IV 切勿用于两条消息。",
      ]
    : ["This mode does not detect altered data.", "此模式无法发现数据被篡改。"];
  return () => [
    verdict("good", ["Encrypted", "已加密"], detail),
    made.showing(result, "ciphertext.bin"),
    button("onward", ["Decrypt it", "去解密"], () => {
      ciphertext.take(result);
      direction.value = "decrypt";
    }),
  ];
}

async function decrypt(ask: Ask): Promise<() => Node[]> {
  const { diagnosis, outcome } = await ask("sm4Decrypt", settings(), needed(ciphertext));
  return () => {
    const summary = diagnosis && sentence(diagnosis.summary);
    const explained = diagnosis ? findings(diagnosis) : [];
    if (outcome.problem?.label) return [explanation(outcome.problem), ...explained];
    if (outcome.problem) {
      const why = explained.length ? summary : sentence(outcome.problem.message);
      return [verdict("bad", ["It does not decrypt", "无法解密"], why), ...explained];
    }
    const heading =
      diagnosis?.holds === false
        ? verdict("warning", ["Decrypted, but probably wrongly", "已解密，但结果很可能不对"], summary)
        : verdict(hasTag() ? "good" : "neutral", ["Decrypted", "已解密"], summary);
    return [heading, ...explained, opened.showing(outcome.value, "plaintext.bin")];
  };
}

export const sm4 = liveTool({
  id: "sm4",
  title: same("SM4"),
  cards: [
    card(
      ["Key and mode", "密钥与模式"],
      make("div", "choices", mode.element, padding.element),
      key.element,
      iv.element,
      aad.element,
    ),
    card(["Data", "数据"], direction.element, plaintext.element, ciphertext.element),
  ],
  arrange() {
    padding.element.hidden = !hasPadding();
    iv.element.hidden = mode.value === "ecb";
    aad.element.hidden = !hasTag();
    plaintext.element.hidden = direction.value === "decrypt";
    ciphertext.element.hidden = direction.value === "encrypt";
  },
  compute: (ask) => (direction.value === "encrypt" ? encrypt(ask) : decrypt(ask)),
});
