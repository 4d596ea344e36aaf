// The doctor's summaries and causes.

export const DIAGNOSES = {
  // Signatures
  "the key cannot be used": "密钥无法使用",
  "the signature holds as given": "签名按当前设置验证通过",
  "the signature does not hold as given": "签名按当前设置验证不通过",
  "the signature does not hold, and no known mismatch fits: the key, the message or a custom ID is not the signer's":
    "签名验证不通过，也不属于任何已知的不匹配：密钥、消息或自定义 ID 与签名方所用的不同",
  "the signature is DER, not raw r and s": "签名是 DER 编码，而不是 r‖s 拼接",
  "the signature is raw r and s, not DER": "签名是 r‖s 拼接，而不是 DER 编码",
  "the signature was encoded as text twice": "签名被编码成文本两次",
  "leading zeros were dropped from r or s": "r 或 s 丢失了前导零",
  "r and s are padded to 64 bytes each, as in a token's ECCSIGNATUREBLOB":
    "r 和 s 各被补足到 64 字节，即 UKey 的 ECCSIGNATUREBLOB 结构",
  "r or s carries Java's sign byte": "r 或 s 带有 Java 的符号字节",
  "the signer took the digest for a message, and hashed it again": "签名方把杂凑值当作消息，又杂凑了一次",
  "the key signs by ECDSA, which has no signer ID": "该密钥使用 ECDSA 签名，不涉及用户 ID",
  "wrong curve: {} lies on {}, not on the SM2 curve": "曲线不对：{1}所在的曲线是 {2}，而不是 SM2",
  "wrong curve: the key is on {}": "曲线不对：密钥所在的曲线是 {1}",
  "the key": "密钥",
  "the standard's example curve": "标准中的示例曲线",

  // What was signed
  "the message was hashed once too often: its {} digest, as {}, was signed":
    "消息多杂凑了一次：被签名的是它的 {1} 杂凑值（{2}）",
  "the message was hashed once too often: e = SM3(Z, message) was signed as a message":
    "消息多杂凑了一次：e = SM3(Z, 消息) 被当作消息来签名",
  "32 bytes": "32 字节",
  "lower-case hex text": "小写十六进制文本",
  "upper-case hex text": "大写十六进制文本",
  "lower-case hex": "小写十六进制",
  "upper-case hex": "大写十六进制",
  hex: "十六进制",
  base64: "Base64",
  binary: "二进制",
  "the message was signed as {} text": "被签名的是消息的文本形式（{1}）",
  "the message is {} text, and the bytes that it spells were signed":
    "消息是文本（{1}），被签名的是它解码后的字节",
  "the message was signed without its final line end": "被签名的消息没有末尾的换行符",
  "the message was signed with {} line ends": "被签名的消息使用 {1} 换行",
  "the message was signed with a final {} line end": "被签名的消息末尾有一个 {1} 换行符",
  "the message was signed with {} line ends and no final one": "被签名的消息使用 {1} 换行，且末尾没有换行符",
  "the message was signed as UTF-8 with no byte-order mark": "被签名的消息是不带 BOM 的 UTF-8",
  "the message was signed in GBK, as Java's getBytes() can give":
    "被签名的消息是 GBK 编码，Java 的 getBytes() 可能得到这种结果",
  "the message was not hashed: its bytes were signed as the number e, as sm-crypto-v2 and sm-crypto before 0.4 do by default":
    "消息未经杂凑：它的字节被直接当作 e 来签名，这是 sm-crypto-v2 和 0.4 之前的 sm-crypto 的默认行为",
  "the ECDSA signer hashed with SM3 and not SHA-256": "ECDSA 签名方使用的是 SM3，而不是 SHA-256",

  // The ID and Z
  "the signer used the empty ID, as OpenSSL 3.0 does by default":
    "签名方使用了空 ID，这是 OpenSSL 3.0 的默认行为",
  "the signer used the default ID 1234567812345678": "签名方使用了默认 ID 1234567812345678",
  "the signer used the ID {}": "签名方使用的 ID 是 {=1}",
  "the signer took the ID for hex, and put the bytes that it spells into Z":
    "签名方把 ID 当作十六进制，用解码后的字节计算 Z",
  "the signer dropped the key's leading zeros inside Z": "签名方计算 Z 时丢掉了公钥的前导零",
  "the signer put Java's sign bytes before the key's coordinates inside Z":
    "签名方计算 Z 时在公钥坐标前加了 Java 的符号字节",
  "the signer put Java's sign bytes before all the numbers inside Z":
    "签名方计算 Z 时在所有数值前加了 Java 的符号字节",
  "the signer used SHA-256 for both Z and e": "签名方用 SHA-256 计算 Z 和 e",
  "the signer used no Z: e is the SM3 digest of the message alone":
    "签名方没有使用 Z：e 只是消息的 SM3 杂凑值",

  // SM2 ciphertexts
  "the ciphertext decrypts as given": "密文可以直接解密",
  "the ciphertext does not decrypt as given": "密文无法直接解密",
  "C1 is sound, but no known mismatch fits: the ciphertext is for another key, such as the other half of a pair, or was altered or cut short":
    "C1 正常，但不属于任何已知的不匹配：密文是给另一把密钥的（例如双证书中的另一把），或者已被篡改、截断",
  "no known mismatch fits: this is too short or has no point C1 at its start, so it is not a whole SM2 ciphertext":
    "不属于任何已知的不匹配：数据太短，或者开头不是点 C1，因此不是完整的 SM2 密文",
  "the layout is DER": "密文是 DER 编码",
  "the layout is {}, {}": "密文排列为 {1}，{2}",
  "with the 04 prefix": "带 04 前缀",
  "without the 04 prefix": "不带 04 前缀",
  "with C1 compressed": "C1 为压缩点",
  "the DER is malformed: it has a wrong sign byte, extra bytes, or C2 before C3":
    "DER 有误：符号字节不对、有多余字节，或者 C2 排在 C3 之前",
  "the ciphertext was encoded as text twice": "密文被编码成文本两次",
  "the 04 prefix was added twice": "04 前缀被加了两次",
  "a line end follows the binary ciphertext": "二进制密文后面多了换行符",
  "it is a token's ECCCipher structure, with 64-byte coordinates and a length":
    "这是 UKey 的 ECCCipher 结构，坐标为 64 字节，并带有长度字段",
  "leading zeros were dropped from C1": "C1 丢失了前导零",
  "C1's coordinates carry Java's sign bytes": "C1 的坐标带有 Java 的符号字节",
  "x starts with 04, and that byte was removed as if it were the prefix":
    "x 恰好以 04 开头，这个字节被误当作前缀去掉了",
  "the sender {} the shared point's coordinates inside {}": "发送方计算 {2} 时，共享点的坐标{1}",
  "dropped leading zeros from": "丢失了前导零",
  "put Java's sign bytes before": "带上了 Java 的符号字节",
  "the KDF and C3": "KDF 和 C3",
  "the KDF": "KDF",
  "a leading zero was dropped from the hex": "十六进制丢失了一个前导零",

  // SM4
  "it does not decrypt as given; the tag confirms this": "按当前设置无法解密；下列原因已由认证标签证实",
  "it does not decrypt properly as given; this fits the padding and text, but the mode has no tag to confirm it":
    "按当前设置无法正确解密；下列原因与填充和文本相符，但此模式没有认证标签可以证实",
  "it decrypts as given, and the tag holds": "认证标签验证通过",
  "it decrypts as given, to text or with sound padding": "得到的是文本，或者填充正确",
  "it decrypts as given, but nothing confirms that the result is right": "可以解密，但无法确认结果是否正确",
  "it does not decrypt, and no known mismatch fits: the key is another, or the data was altered or cut short":
    "无法解密，也不属于任何已知的不匹配：密钥不对，或者数据已被篡改、截断",
  key: "密钥",
  IV: "初始向量",
  "associated data": "附加数据",
  "the {} was used as text, and not as hex": "{1}是按文本使用的，而不是十六进制",
  "the {} was used as text, and not as hex, and cut to length":
    "{1}是按文本使用的，而不是十六进制，并被截取到所需长度",
  "the {} was used as hex, and not as text": "{1}是按十六进制使用的，而不是文本",
  "the {} was put into hex twice": "{1}被十六进制编码了两次",
  "the {} was used as hex, and not as text, and filled up with zeros":
    "{1}是按十六进制使用的，而不是文本，并在后面补了零",
  "the {} is base64": "{1}是 Base64 编码",
  "the {} was all zeros, as when it is left out or is not the hex that a library expects":
    "{1}全为零：未传入，或者传入的不是库所要求的十六进制时，就会这样",
  "the mode is {}": "模式是 {1}",
  "the padding is PKCS#7": "填充方式是 PKCS#7",
  "the padding is {}, not PKCS#7": "填充方式不是 PKCS#7，而是：{1}",
  absent: "无填充",
  zeros: "补零",
  "only the first block is not text: the IV seems wrong, or stands in front of the ciphertext":
    "只有第一个分组不是文本：IV 可能不对，或者被放在了密文前面",
  "the ciphertext is base64": "密文是 Base64 编码",
  "ECB takes no IV": "ECB 不使用 IV",
  "the IV stands in front of the ciphertext": "IV 被放在了密文前面",
};
