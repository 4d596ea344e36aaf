// The pair of keys that signing, verifying, encrypting and decrypting share.

import { button, card, Choice, copyButton, make } from "../ui/dom.js";
import { InputBox, passwordBox } from "../ui/input.js";
import { OutputBox } from "../ui/output.js";
import { verdict, warnings } from "../ui/verdict.js";
import { joined, same } from "../ui/words.js";
import type { Outcome } from "../worker/given.js";
import type { Hints, Key, Pair } from "../worker/keys.js";
import { explanation, Missing, newLane, Result } from "./result.js";

const lane = newLane();

export const CURVES = { sm2: same("SM2"), p256: same("P-256"), secp256k1: same("secp256k1") };

export const roleChoice = (id: string): Choice<"only" | "sign" | "encrypt"> =>
  new Choice(id, ["Key in the file", "取文件中的哪把密钥"], {
    only: ["Its only one", "唯一的一把"],
    sign: ["Signing", "签名密钥"],
    encrypt: ["Encryption", "加密密钥"],
  });

export const roleIn = ({ value }: typeof role): Hints["role"] => (value === "only" ? undefined : value);

export const privateBox = new InputBox("private", ["Private key", "私钥"], {
  form: "auto",
  rows: 5,
  placeholder: [
    "PEM, hex or base64; or a PFX or .sm2 file",
    "PEM、十六进制或 Base64；也可载入 PFX 或 .sm2 文件",
  ],
});
const publicBox = new InputBox("public", ["Public key", "公钥"], {
  form: "auto",
  rows: 4,
  placeholder: ["A key or certificate. If empty, the private key's own", "公钥或证书。留空则由私钥导出"],
});
export const password = passwordBox("key-password");
export const curve = new Choice("curve", ["Curve of new and bare keys", "新密钥与裸密钥的曲线"], CURVES);
export const role = roleChoice("role");
const inUse = new OutputBox("key-in-use", ["Public key in use", "当前使用的公钥"], "hex");

let pair: Promise<Pair>;

function describe({ privateKey, publicKey, isLocked }: Pair): Node[] {
  password.element.hidden = !isLocked;
  // Offered where a file may hold both keys of a pair, and for as long as it is in force.
  role.element.hidden = !isLocked && !privateKey?.problem && role.value === "only";
  const nodes = [privateKey, publicKey].flatMap((key) => (key?.problem ? explanation(key.problem) : []));
  const [own, other] = [privateKey?.value, publicKey?.value];
  nodes.push(...warnings(own?.warnings ?? []));
  if (own?.isPadded) {
    nodes.push(
      verdict(
        "warning",
        ["The private key was padded", "私钥已补零"],
        [
          "It has fewer than 64 hex digits, so zeros were put in front. If it was cut short, this is another key.",
          "它不足 64 个十六进制位，已在前面补零。如果它是被截断的，得到的就是另一把密钥。",
        ],
      ),
    );
  }
  if (own && other) {
    nodes.push(
      String(own.point) === String(other.point)
        ? verdict("good", ["The two keys are a pair", "两把密钥是一对"])
        : verdict(
            "warning",
            ["The two keys are not a pair", "两把密钥不是一对"],
            [
              "That is right only if the public key is the other party's.",
              "只有当公钥属于对方时，这才是正常的。",
            ],
          ),
    );
  }
  const used = (publicKey ?? privateKey)?.value;
  if (used) inUse.retitle(joined(["Public key in use", "当前使用的公钥"], same(" · "), CURVES[used.curve]));
  return used ? [...nodes, inUse.showing(used.point, "public-point.hex")] : nodes;
}

const status = new Result(async () => {
  const [own, other] = [privateBox, publicBox].map((box) => (box.isEmpty ? undefined : box.given));
  const read = await (pair = lane.ask("readPair", own, other, password.given, {
    curve: curve.value,
    role: roleIn(role),
  }));
  return () => describe(read);
});

async function usable(
  label: InputBox["label"],
  choose: (pair: Pair) => Outcome<Key> | undefined,
): Promise<Key> {
  const outcome = choose(await pair);
  if (!outcome) throw new Missing(label);
  if (outcome.problem) throw outcome.problem;
  return outcome.value;
}

export const privateKey = (): Promise<Key> => usable(privateBox.label, (read) => read.privateKey);

export const publicKey = (): Promise<Key> =>
  usable(publicBox.label, (read) => read.publicKey ?? read.privateKey);

/** The doctor can say more about a key that does not read. */
export const publicKeyAsGiven = (): InputBox["given"] | undefined =>
  publicBox.isEmpty ? undefined : publicBox.given;

async function generate(): Promise<void> {
  privateBox.replace({ form: "auto", text: await lane.ask("generate", curve.value) });
  publicBox.replace({ form: "auto" });
}

export const keyActions = make(
  "div",
  "buttons",
  // If no key can be made, reading the present one says why.
  button("generate", ["New key pair", "生成密钥对"], () => void generate().catch(changed)),
);
privateBox.addActions(copyButton(() => privateBox.content.text ?? ""));
password.element.hidden = role.element.hidden = true;

export const keys = card(
  ["Keys", "密钥"],
  privateBox.element,
  publicBox.element,
  password.element,
  role.element,
  status.element,
  curve.element,
  keyActions,
);
keys.id = "keys";

function changed(): void {
  status.clear();
  void status.update();
}
// This listener comes before the tools', so they wait for the new keys.
keys.addEventListener("input", changed);
changed();
