"""Names for the types of arguments."""

import typing
from typing import TYPE_CHECKING, Literal, Union

if TYPE_CHECKING:
    from typing_extensions import Buffer as Buffer
    from typing_extensions import Self as Self
else:
    # Any buffer will do, but Python names that protocol only from 3.12.
    Buffer = Union[bytes, bytearray, memoryview]
    Self = getattr(typing, "Self", typing.Any)

Cipher = Literal["aes", "sm4"]
Role = Literal["sign", "encrypt"]
Encoding = Literal["der", "raw"]
Purpose = Literal["sign", "decrypt"]
Operation = Literal["generate", "sign", "sign-digest", "decrypt", "refresh", "continue"]
Layout = Literal[
    "c1c3c2",
    "c1c2c3",
    "der",
    "bare-c1c3c2",
    "bare-c1c2c3",
    "compressed-c1c3c2",
    "compressed-c1c2c3",
]
