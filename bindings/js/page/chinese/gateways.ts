// The doctor on what web frameworks and gateways do to a request.

export const GATEWAYS = {
  "the signature": "签名",
  "the ciphertext": "密文",
  "{} was changed on its way": "{1}在传输途中被改动了",
  "{} is URL-encoded": "{1}经过了 URL 编码",
  "{} is URL-encoded twice": "{1}经过了两次 URL 编码",
  "URL-decode it, leaving each + as it is": "进行 URL 解码，保留其中的 +",
  "URL-decode it twice, leaving each + as it is": "进行两次 URL 解码，保留其中的 +",
  "each + in {} became a space, as when it is URL-decoded once too often":
    "{1}中的 + 都变成了空格，多做一次 URL 解码就会这样",
  "put + back for each space, and URL-encode it before sending": "把空格还原为 +，并在发送前进行 URL 编码",
  "the message is URL-encoded, and was signed before that": "消息经过了 URL 编码，而签名是在编码之前做的",
  "URL-decode it": "进行 URL 解码",
  "each + in the message became a space": "消息中的 + 都变成了空格",
  "put + back for each space": "把空格还原为 +",
  "the message was signed URL-encoded": "被签名的是 URL 编码后的消息",
  "URL-encode it": "进行 URL 编码",

  "the JSON was signed {}": "被签名的 JSON：{*1}",
  "with no spaces": "不含空格",
  "with a space after each comma and colon": "逗号和冒号后各有一个空格",
  "indented by {}": "缩进 {1} 个空格",
  "with its keys sorted": "键已排序",
  "with its outermost keys sorted": "最外层的键已排序",
  "with its keys in the order of a Java HashMap": "键按 Java HashMap 的顺序排列",
  "with its keys in the order {}": "键的顺序为 {=1}",
  "with no needless escapes": "没有多余的转义",
  "with \\u escapes for all but ASCII": "非 ASCII 字符都用 \\u 转义",
  "with \\u escapes and \\/, as PHP writes": "像 PHP 那样使用 \\u 转义和 \\/",
  "without {}": "不含 {1}",
  "sign{} and {}": "sign{=1}、{2}",
  "verify the body's bytes as they were sent, before anything parses them; or write the JSON that way":
    "在解析之前，直接对请求体的原始字节验签；或者按同样的方式生成 JSON",

  "the fields were signed as {}": "被签名的是拼接后的字段：{*1}",
  "a=1&b=2 sorted by name": "a=1&b=2，按名称排序",
  "with values URL-decoded": "值经过 URL 解码",
  "with values URL-encoded": "值经过 URL 编码",
  "leaving out empty ones": "不含空值",
  "build that text from the fields, and pass it as the message": "用这些字段拼出该文本，作为消息传入",
};
