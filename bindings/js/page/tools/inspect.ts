import { card, Choice, words } from "../ui/dom.js";
import { InputBox, passwordBox } from "../ui/input.js";
import { report } from "../ui/verdict.js";
import { needed } from "./result.js";
import { liveTool } from "./tool.js";

export const inspected = new InputBox("inspect-file", ["File or text", "文件或文本"], {
  form: "auto",
  rows: 12,
  placeholder: [
    "Paste or drop a key, certificate, CRL, request, signature, SM2 ciphertext, PKCS#7 message or PFX",
    "粘贴或拖入密钥、证书、CRL、证书请求、签名、SM2 密文、PKCS#7 消息或 PFX",
  ],
});
const password = passwordBox("inspect-password");
const secrets = new Choice("inspect-secrets", ["Private numbers", "私钥数值"], {
  hide: ["Hide", "隐藏"],
  show: ["Show", "显示"],
});

export const inspect = liveTool({
  id: "inspect",
  title: ["Inspect", "解析"],
  cards: [card(["What is this?", "这是什么？"], inspected.element, password.element, secrets.element)],
  async compute(ask) {
    const reports = await ask("inspect", needed(inspected), password.given, secrets.value === "show");
    return () => [
      ...reports.map(report),
      words("p", "note", ["Nothing here has been verified.", "以上内容仅经解析，未经验证。"]),
    ];
  },
});
