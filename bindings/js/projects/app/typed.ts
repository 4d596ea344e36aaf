// Written against @types/sm-crypto. The test checks it against those types, and again with the import changed.

import { sm2, sm3, sm4 } from "sm-crypto";
import type {
  CipherMode,
  HexString,
  KeyPairHex,
  KeyPairPoint,
  SM4Mode_ArrayOutput,
  SM4Mode_StringOutput,
  SM4ModeBase,
  UTF8String,
} from "sm-crypto";

const pair: KeyPairHex = sm2.generateKeyPairHex();
const pointPool: KeyPairPoint[] = [sm2.getPoint()];
const message: UTF8String = "text";

export function use(
  mode: CipherMode,
  key: HexString,
  base: SM4ModeBase,
  text: SM4Mode_StringOutput,
  list: SM4Mode_ArrayOutput,
): [string[], unknown[], boolean] {
  const sealed = sm2.doEncrypt(new Uint8Array(1), pair.publicKey, mode);
  const signature = sm2.doSignature([1], pair.privateKey, { pointPool, der: undefined });
  return [
    [
      sm2.doDecrypt(sealed, pair.privateKey, mode, { output: "string" }),
      sm3(message, { key, mode: "hmac" }),
      sm4.encrypt(message, key, base),
      sm4.decrypt(sealed, [1], text),
    ],
    [sm4.encrypt([1], key, list), sm4.decrypt(sealed, key, list)],
    sm2.doVerifySignature(message, signature, pair.publicKey, { userId: "id" }),
  ];
}
