// Puts the tools on the page, and opens the one that the address names.

import { convert } from "./tools/convert.js";
import { ciphertextBox, decrypt, encrypt, SAMPLE_PLAINTEXT } from "./tools/encryption.js";
import { inspect, inspected } from "./tools/inspect.js";
import { keys, privateBox } from "./tools/keys.js";
import { newLane } from "./tools/result.js";
import { SAMPLE_MESSAGE, sign, signatureBox, verify } from "./tools/signatures.js";
import { sm3 } from "./tools/sm3.js";
import { sm4 } from "./tools/sm4.js";
import { speed } from "./tools/speed.js";
import { open } from "./tools/tool.js";
import { button, make, words } from "./ui/dom.js";
import { applyLanguage, type Phrase, say, switchLanguage } from "./ui/words.js";

const TITLE: Phrase = ["Jadeseal workbench", "Jadeseal 工作台"];
const PROMISE: Phrase = [
  "Nothing leaves this tab and nothing is stored: the page cannot use the network.",
  "数据不会离开此标签页，也不会被保存：本页面无法访问网络。",
];
const TOOLS = [verify, sign, decrypt, encrypt, sm4, sm3, inspect, convert, speed];

const links = TOOLS.map(({ id, title }) => Object.assign(words("a", "", title), { href: `#${id}` }));

function route(): void {
  const current = TOOLS.find(({ id }) => location.hash === `#${id}`) ?? verify;
  TOOLS.forEach((tool, index) => {
    tool.element.hidden = tool !== current;
    links[index].setAttribute("aria-current", String(tool === current));
  });
  keys.hidden = !current.keys;
  current.opened?.();
}

/** A first key, and something to verify and decrypt with it, unless the user was quicker. */
async function fillSamples(): Promise<void> {
  const { key, signature, ciphertext } = await newLane().ask("samples", SAMPLE_MESSAGE, SAMPLE_PLAINTEXT);
  if (![privateBox, signatureBox, ciphertextBox].every((box) => box.isEmpty)) return;
  privateBox.replace({ form: "auto", text: key });
  signatureBox.take(signature);
  ciphertextBox.take(ciphertext);
}

// The browser would open a file that misses the boxes in place of the page, and lose all that it holds.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  void inspected.load(file);
  open("inspect");
});
addEventListener("hashchange", route);

for (const { id, element } of TOOLS) element.dataset.tool = id;
say(document.querySelector("title") as HTMLElement, TITLE);
document.body.append(
  make(
    "header",
    "",
    make("div", "seal", "玉"),
    words("h1", "", TITLE),
    button("language", ["中文", "English"], switchLanguage),
    words("p", "", PROMISE),
  ),
  make("nav", "", ...links),
  make("main", "", keys, ...TOOLS.map(({ element }) => element)),
);
applyLanguage();
route();
// A browser that cannot make samples cannot read keys either, and the keys' card says why.
fillSamples().catch(() => undefined);
