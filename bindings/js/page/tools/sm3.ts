import { card, Choice } from "../ui/dom.js";
import { InputBox } from "../ui/input.js";
import { OutputBox } from "../ui/output.js";
import { verdict } from "../ui/verdict.js";
import { same } from "../ui/words.js";
import { explanation } from "./result.js";
import { liveTool } from "./tool.js";

const kind = new Choice("sm3-kind", ["Function", "算法"], { hash: same("SM3"), hmac: same("HMAC-SM3") });
const key = new InputBox("sm3-key", ["Key", "密钥"], { form: "text", rows: 2 });
const message = new InputBox("sm3-message", ["Message", "消息"], { form: "text", rows: 8, text: "abc" });
const expected = new InputBox("sm3-expected", ["Value to compare", "待比对的值"], {
  form: "auto",
  rows: 2,
  placeholder: ["Optional; hex or base64", "可选；十六进制或 Base64"],
});
const digest = new OutputBox("sm3-digest", ["Digest", "杂凑值"], "hex");

export const sm3 = liveTool({
  id: "sm3",
  title: same("SM3 · HMAC"),
  cards: [
    card(["Hash a message", "计算杂凑值"], kind.element, key.element, message.element, expected.element),
  ],
  arrange() {
    key.element.hidden = kind.value === "hash";
  },
  async compute(ask) {
    const { value, comparison } = await ask(
      "sm3",
      message.given,
      kind.value === "hmac" ? key.given : undefined,
      expected.isEmpty ? undefined : expected.given,
    );
    return () => {
      digest.retitle(same(kind.value === "hmac" ? "HMAC-SM3" : "SM3"));
      const shown = digest.showing(value, "digest.bin");
      if (!comparison) return [shown];
      if (comparison.problem) return [explanation(comparison.problem), shown];
      return [
        comparison.value
          ? verdict("good", ["The values match", "两个值一致"])
          : verdict("bad", ["The values differ", "两个值不一致"]),
        shown,
      ];
    };
  },
});
