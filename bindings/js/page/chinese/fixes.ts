// What the doctor advises. Options and code stay as they are.

export const FIXES = {
  "use {}": "使用 {=1}",
  "pass {}": "传入 {1}",
  "add {}": "加上 {=1}",
  "leave out {}": "去掉 {=1}",
  "run {} first": "先运行 {=1}",
  "run {} on it": "对它运行 {=1}",
  "use {}, or no {}": "使用 {=1}，或者不加 {=2}",
  "use {} on {}": "使用 {=1}，曲线为 {=2}",
  "use {} with {}": "使用 {=1}，并加上 {=2}",
  "{}, and remove it yourself": "{1}，并自行去除填充",
  "remove it": "将它去掉",
  "none: it reads DER": "无需设置：它读取 DER",
  "none: DER is its default": "无需设置：它默认使用 DER",
  "none: it always uses SM2": "无需设置：它始终使用 SM2",

  // Signatures
  "use the signature {}": "改用签名 {=1}",
  "use the bytes of {}": "改用这些字节：{=1}",
  "pass it to update() of SM3withSM2": "把它传给 SM3withSM2 的 update()",
  "give no ID": "不要指定 ID",
  "give no distid": "不要指定 distid",
  "leave out userId, and pass {hash: true}": "去掉 userId，并传入 {hash: true}",
  "use SM3withSM2 with no SM2ParameterSpec": "使用 SM3withSM2，不设置 SM2ParameterSpec",
  "pass the {} digest, as {}, as the message": "把 {1} 杂凑值（{2}）作为消息传入",
  "pass the message's {} text as the message": "把消息的文本形式（{1}）作为消息传入",
  "decode the {} and pass the bytes": "先解码（{1}），再传入字节",
  "remove it; `echo` and editors add one, `printf %s` does not":
    "将它去掉；`echo` 和编辑器会添加换行符，`printf %s` 不会",
  "convert the line ends to {}": "把换行符转换为 {1}",
  "convert the line ends to {} and remove the last": "把换行符转换为 {1}，并去掉最后一个",
  "append {} to the message": "在消息末尾加上 {1}",
  "save it as plain UTF-8": "保存为不带 BOM 的 UTF-8",
  "pass its bytes in GBK": "传入它的 GBK 字节",
  "have the signer fix it; until then, compute e that way and give it with --digest":
    "请签名方修正；在此之前，按同样的方法计算 e，并通过 --digest 传入",
  "compute e that way, and pass its bytes with {hash: false}":
    "按同样的方法计算 e，传入它的字节和 {hash: false}",
  "SM2Signer always adds the standard Z, so the signer must change":
    "SM2Signer 总是使用标准的 Z，只能由签名方修改",
  "compute e that way, and give it to `pkeyutl -verify` without -rawin":
    "按同样的方法计算 e，交给 `pkeyutl -verify`，不加 -rawin",
  "add --digest if it is 32 bytes; otherwise have the signer turn hashing on, since such signatures can be forged":
    "若消息为 32 字节，加上 --digest；否则请签名方启用杂凑，因为这种签名可以被伪造",
  "pass {hash: false}, or better, sign with {hash: true}":
    "传入 {hash: false}；更好的做法是签名时传入 {hash: true}",
  "SM2Signer always hashes, so the signer must change; for ECDSA use NONEwithECDSA":
    "SM2Signer 总会杂凑，只能由签名方修改；ECDSA 可使用 NONEwithECDSA",
  "use `pkeyutl -verify` without -rawin, if it is 32 bytes":
    "若消息为 32 字节，使用 `pkeyutl -verify`，不加 -rawin",
  "give the message's SM3 digest with --digest": "通过 --digest 传入消息的 SM3 杂凑值",
  "it has no ECDSA": "它不支持 ECDSA",
  "use NONEwithECDSA on the SM3 digest": "对 SM3 杂凑值使用 NONEwithECDSA",
  "give the SM3 digest to `pkeyutl -verify`": "把 SM3 杂凑值交给 `pkeyutl -verify`",
  "pass the 32 bytes of e as the message, or have the signer pass the message itself":
    "把 e 的 32 个字节作为消息传入，或者请签名方直接传入消息本身",

  // Curves
  "the other side must use the SM2 curve; `jadeseal keygen` makes such a key":
    "对方必须使用 SM2 曲线；`jadeseal keygen` 可以生成这样的密钥",
  "it has only the SM2 curve, so the other side must change": "它只支持 SM2 曲线，只能由对方修改",
  "it has only the SM2 curve": "它只支持 SM2 曲线",
  "use new ECGenParameterSpec({}) or {}": "使用 new ECGenParameterSpec({=1}) 或 {=2}",
  "make the key with {}": "用 {=1} 生成密钥",

  // SM2 ciphertexts
  "run {} first; sm-crypto-v2 takes {asn1: true}": "先运行 {=1}；sm-crypto-v2 可传入 {asn1: true}",
  "run {}, and pass cipherMode {}": "运行 {=1}，并传入 cipherMode {2}",
  "remove the leading 04, and {}": "去掉开头的 04，并{1}",
  "put the byte 04 in front, and {}": "在开头加上字节 04，并{1}",
  "uncompress C1, and {}": "解压缩 C1，并{1}",
  "decode it once first": "先解码一次",
  "remove the first byte": "去掉第一个字节",
  "replace C1 by {}": "把 C1 替换为 {=1}",
  "replace C1 by {}, and drop the 4 bytes after C3": "把 C1 替换为 {=1}，并去掉 C3 之后的 4 个字节",
  "put the byte 04 back, and tell a prefix by length alone": "把字节 04 加回去，并且只根据长度判断有无前缀",
  "no setting reads it: the sender must write each coordinate as 32 bytes, and encrypt again":
    "任何设置都无法读取：发送方必须把每个坐标写成 32 字节，然后重新加密",
  "put the digit 0 in front": "在开头补一个 0",

  // SM4
  "give the hex of {}": "以十六进制传入{1}",
  "the text's own bytes": "文本本身的字节",
  "the text's first {} bytes": "文本的前 {1} 个字节",
  "the bytes that the hex spells": "十六进制解码后的字节",
  "the bytes that remain after decoding it twice": "解码两次后的字节",
  "the bytes that the hex spells, and then zeros": "十六进制解码后的字节，后面补零",
  "the bytes that the base64 spells": "Base64 解码后的字节",
  "{} zero bytes": "{1} 个零字节",
  "leave out mode; any mode but exactly 'cbc' silently gives ECB":
    "去掉 mode；只要 mode 不恰好是 'cbc'，就会静默使用 ECB",
  "it has only ECB and CBC, and sm-crypto-v2 GCM": "它只支持 ECB 和 CBC；sm-crypto-v2 另支持 GCM",
  "it has no SM4-XTS": "它不支持 SM4-XTS",
  "`openssl enc` has no {}": "`openssl enc` 不支持 {1}",
  "use {}; the bare name SM4 is ECB": "使用 {=1}；只写 SM4 即为 ECB",
  "take the first 16 bytes off and give them as the IV; if the text then lacks its start, ask the sender for the IV":
    "取下前 16 个字节作为 IV；如果文本因此缺少开头，请向发送方索取 IV",
  "take the first {} bytes off, and give them as the IV": "取下前 {1} 个字节作为 IV",
  "pass it as hex text": "以十六进制文本传入",
  "pass it as bytes": "以字节传入",
  "pass it as bytes, or as base64 with -a": "以字节传入，或者加上 -a 以 Base64 传入",
  "leave the IV out": "不要传入 IV",
};
