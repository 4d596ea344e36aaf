import { Exchange, init, Share } from "jadeseal/split";

const TIMEOUT_SECONDS = 15;
const element = (id) => document.getElementById(id);

const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("jadeseal-example");
  opening.onupgradeneeded = () => opening.result.createObjectStore("shares");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/** Settles once the disk has the change. The server forgets the old share when told of the new one. */
async function stored(use) {
  const transaction = (await database).transaction("shares", "readwrite", { durability: "strict" });
  const request = use(transaction.objectStore("shares"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const savedShare = () => stored((shares) => shares.get("share"));

async function link(body) {
  const signal = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  const response = await fetch("/split", { method: "POST", body, signal }).catch((cause) => {
    throw new Error("the server cannot be reached", { cause });
  });
  if (!response.ok) throw new Error(`the server declined: ${await response.text()}`);
  return response.arrayBuffer();
}

const storeUnder = (password) => (share) => {
  const file = share.toPem({ password });
  share.destroy();
  return stored((shares) => shares.put(file, "share"));
};

async function withShare(password, use) {
  const file = await savedShare();
  if (!file) throw new Error("this browser has no share");
  const share = Share.from(file, { password });
  try {
    return await use(share);
  } finally {
    share.destroy();
  }
}

function offer(id, ...parts) {
  URL.revokeObjectURL(element(id).href);
  element(id).href = URL.createObjectURL(new Blob(parts));
}

/** The lock keeps other tabs out, so that each exchange starts from the share as it is stored. */
async function run(activity, work) {
  element("signed").hidden = true;
  element("status").textContent = `${activity}…`;
  let outcome;
  try {
    const password = element("password").value;
    outcome = await navigator.locks.request("jadeseal-example", () => work(password));
  } catch (error) {
    outcome = `failed: ${error.message}`;
  }
  const hasKey = Boolean(await savedShare().catch(() => false));
  element("with-key").hidden = !hasKey;
  element("without-key").hidden = hasKey;
  element("status").textContent = outcome;
}

element("make").onclick = () =>
  run("making a key", async (password) => {
    if (!password) throw new Error("choose a password first");
    if (await savedShare()) throw new Error("this browser has a share already");
    await Exchange.generate("sign").run(link, storeUnder(password));
    return "the key is made";
  });

element("sign").onclick = () => {
  const order = element("order").value;
  run("signing", (password) =>
    withShare(password, async (share) => {
      const signed = await Exchange.sign(share, order, { encoding: "raw" }).run(link);
      offer("save-order", signed.result(), order);
      // The verifiers take x and y without the leading 04.
      offer("save-key", share.publicKey.subarray(1));
      element("text").textContent = order;
      element("signed").hidden = false;
      return `signed with the shares of epoch ${share.epoch}`;
    }),
  );
};

element("refresh").onclick = () =>
  run("refreshing", (password) =>
    withShare(password, async (share) => {
      await Exchange.refresh(share).run(link, storeUnder(password));
      return "both shares are new, and the key is the same";
    }),
  );

element("forget").onclick = () => {
  if (!confirm("Without this share the key can never sign again. Delete it?")) return;
  run("deleting", () => stored((shares) => shares.delete("share")).then(() => "the share is deleted"));
};

run("starting", () => init().then(() => ""));
