const { randomBytes, sm2, sm4 } = globalThis.jadeseal;
const SIGNATURE_LENGTH = 64;
const IV_LENGTH = 12;

const element = (id) => document.getElementById(id);

async function fetchBytes(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

/** Encrypts the text to the server, with a new key for the reply, and returns the receipt. */
async function send(serverKey, text) {
  const replyKey = randomBytes(16);
  const body = serverKey.encrypt(Uint8Array.from([...replyKey, ...new TextEncoder().encode(text)]));
  const reply = await fetchBytes("/message", { method: "POST", body });
  return sm4.decrypt(replyKey, reply.subarray(IV_LENGTH), { mode: "gcm", iv: reply.subarray(0, IV_LENGTH) });
}

function verifiedText(serverKey, receipt) {
  if (receipt.length < SIGNATURE_LENGTH) throw new Error("the receipt is shorter than a signature");
  const [signature, text] = [receipt.subarray(0, SIGNATURE_LENGTH), receipt.subarray(SIGNATURE_LENGTH)];
  if (!serverKey.verify(text, signature, { encoding: "raw" })) throw new Error("the signature does not hold");
  return new TextDecoder().decode(text);
}

/** Shows a receipt only if the server signed it. */
async function show(getReceipt) {
  element("receipt").hidden = true;
  element("status").textContent = "";
  try {
    const serverKey = sm2.PublicKey.from(await fetchBytes("/server.pub"));
    const receipt = await getReceipt(serverKey);
    element("text").textContent = verifiedText(serverKey, receipt);
    URL.revokeObjectURL(element("save-receipt").href);
    element("save-receipt").href = URL.createObjectURL(new Blob([receipt]));
    element("receipt").hidden = false;
    element("status").textContent = "verified";
  } catch (error) {
    element("status").textContent = `refused: ${error.message}`;
  }
}

element("send").onclick = () => show((serverKey) => send(serverKey, element("message").value));
element("saved").onchange = ({ target }) => {
  const [file] = target.files;
  // Otherwise choosing the same file again, after editing it, would do nothing.
  target.value = "";
  if (file) show(async () => new Uint8Array(await file.arrayBuffer()));
};
