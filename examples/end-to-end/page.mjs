const { JadesealError, randomBytes, sm2, sm4, toHex } = globalThis.jadeseal;
const SIGNATURE_LENGTH = 64;
const IV_LENGTH = 12;
const TIMEOUT_SECONDS = 15;

/** The bytes are not what the key's holder wrote. No other failure says anything about that. */
class Refusal extends Error {}

const element = (id) => document.getElementById(id);
const read = async (file) => new Uint8Array(await file.arrayBuffer());

/** The key in use: `{ key, file }`, where `file` is the name of a key that the user chose. */
let trusted;
/** The latest receipt, which is checked again if the key changes. */
let receipt;
/** Aborted when newer work starts. */
let latest = new AbortController();

async function fetchBytes(path, signal, options) {
  const deadline = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  let response, body;
  try {
    response = await fetch(path, { ...options, signal: AbortSignal.any([signal, deadline]) });
    body = await read(response);
  } catch (cause) {
    const fault = deadline.aborted ? `did not answer in ${TIMEOUT_SECONDS} seconds` : "cannot be reached";
    throw new Error(`the server ${fault}`, { cause });
  }
  if (!response.ok) throw new Error(`the server declined: ${new TextDecoder().decode(body)}`);
  return body;
}

const fetchKey = async (signal) => ({
  key: sm2.PublicKey.fromPublic(await fetchBytes("/server.pub", signal)),
});

/** Encrypts the text to the server, with a new key for the reply, and returns the receipt. */
async function send(serverKey, text, signal) {
  const replyKey = randomBytes(16);
  const body = serverKey.encrypt(Uint8Array.from([...replyKey, ...new TextEncoder().encode(text)]));
  const reply = await fetchBytes("/message", signal, { method: "POST", body });
  try {
    const iv = reply.subarray(0, IV_LENGTH);
    return sm4.decrypt(replyKey, reply.subarray(IV_LENGTH), { mode: "gcm", iv });
  } catch (cause) {
    throw cause instanceof JadesealError ? new Refusal("the reply was altered", { cause }) : cause;
  }
}

function verifiedText(key, receipt) {
  if (receipt.length < SIGNATURE_LENGTH) throw new Refusal("the receipt is shorter than a signature");
  const [signature, text] = [receipt.subarray(0, SIGNATURE_LENGTH), receipt.subarray(SIGNATURE_LENGTH)];
  if (!key.verify(text, signature, { encoding: "raw" })) throw new Refusal("the signature does not hold");
  return new TextDecoder().decode(text);
}

/** The link holds the bytes itself, so it works when the server is gone. */
function offer(id, bytes) {
  URL.revokeObjectURL(element(id).href);
  element(id).href = URL.createObjectURL(new Blob([bytes]));
}

function showKey() {
  element("key").hidden = !trusted;
  element("forget-key").hidden = !trusted?.file;
  if (!trusted) return;
  const point = trusted.key.toBytes().subarray(1);
  const origin = trusted.file ? `The key in ${trusted.file}` : "The key that the server gave";
  element("key-name").textContent = `${origin}, which starts ${toHex(point.subarray(0, 8))}.`;
  offer("save-key", point);
}

/** Shows the receipt only if it is signed, and returns the verdict. */
function judge() {
  if (!receipt) return "";
  element("text").textContent = verifiedText(trusted.key, receipt);
  offer("save-receipt", receipt);
  element("receipt").hidden = false;
  return "verified";
}

/** `gather` gives the key and the receipt to judge. They count only if nothing newer has started. */
async function run(activity, gather) {
  latest.abort();
  const { signal } = (latest = new AbortController());
  element("receipt").hidden = true;
  element("text").textContent = "";
  element("status").textContent = `${activity}…`;
  try {
    const gathered = await gather(signal);
    signal.throwIfAborted();
    [trusted, receipt] = gathered;
    showKey();
    element("status").textContent = judge();
  } catch (error) {
    const verdict = error instanceof Refusal ? "refused" : "no verdict";
    if (!signal.aborted) element("status").textContent = `${verdict}: ${error.message}`;
  }
}

function onFile(id, use) {
  element(id).onchange = ({ target }) => {
    const [file] = target.files;
    // Otherwise choosing the same file again, after editing it, would do nothing.
    target.value = "";
    if (file) use(file);
  };
}

function useServerKey() {
  trusted = undefined;
  showKey();
  run("asking the server for its key", async (signal) => [await fetchKey(signal), receipt]);
}

element("send").onclick = () =>
  run("sending", async (signal) => {
    const text = element("message").value;
    receipt = undefined;
    const server = trusted?.file ? trusted : await fetchKey(signal);
    return [server, await send(server.key, text, signal)];
  });
onFile("saved", (file) =>
  run("checking", async (signal) => {
    const bytes = await read(file);
    signal.throwIfAborted();
    // Kept even if no key comes, so that choosing a saved key then checks it.
    receipt = bytes;
    return [trusted ?? (await fetchKey(signal)), bytes];
  }),
);
onFile("saved-key", (file) =>
  run("reading the key", async () => [
    { key: sm2.PublicKey.fromPublic(await read(file)), file: file.name },
    receipt,
  ]),
);
element("forget-key").onclick = useServerKey;
useServerKey();
