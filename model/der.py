"""The little DER that signatures and ciphertexts need."""


def element(tag: int, content: bytes) -> bytes:
    if len(content) < 128:
        return bytes([tag, len(content)]) + content
    length = len(content).to_bytes((len(content).bit_length() + 7) // 8, "big")
    return bytes([tag, 128 + len(length)]) + length + content


def sequence(*items: int | bytes) -> bytes:
    """A SEQUENCE of non-negative INTEGERs and OCTET STRINGs."""
    content = b"".join(
        element(2, item.to_bytes(item.bit_length() // 8 + 1, "big"))
        if isinstance(item, int)
        else element(4, item)
        for item in items
    )
    return element(0x30, content)
