// The type names that code written against @types/sm-crypto imports.

export type { KeyPairHex, Point as KeyPairPoint } from "./sm2.js";

/** 1 is C1C3C2, and 0 is C1C2C3. */
export type CipherMode = 0 | 1;
export type HexString = string;
export type UTF8String = string;

export interface SM4ModeBase {
  mode?: "cbc";
  iv?: HexString | number[];
  padding?: "pkcs#7" | "pkcs#5" | "none";
}

export interface SM4Mode_StringOutput extends SM4ModeBase {
  output: "string";
}

export interface SM4Mode_ArrayOutput extends SM4ModeBase {
  output: "array";
}
