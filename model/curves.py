"""Short Weierstrass curves in affine coordinates, with None as the point at infinity."""

from dataclasses import dataclass

Affine = tuple[int, int]
Point = Affine | None


def to_bytes(number: int) -> bytes:
    return number.to_bytes(32, "big")


def to_int(data: bytes) -> int:
    return int.from_bytes(data, "big")


def coordinates(point: Affine) -> bytes:
    return to_bytes(point[0]) + to_bytes(point[1])


def uncompressed(point: Affine) -> bytes:
    return b"\x04" + coordinates(point)


def compressed(point: Affine) -> bytes:
    return bytes([2 + point[1] % 2]) + to_bytes(point[0])


@dataclass(frozen=True)
class Curve:
    """y^2 = x^3 + ax + b modulo p, with a generator g of prime order n."""

    name: str
    p: int
    a: int
    b: int
    n: int
    g: Affine

    def contains(self, point: Affine) -> bool:
        x, y = point
        in_range = 0 <= x < self.p and 0 <= y < self.p
        return in_range and (x**3 + self.a * x + self.b - y * y) % self.p == 0

    def lift(self, x: int, odd: bool = False) -> Point:
        """The point with this x and this parity of y, if any. Needs p % 4 == 3."""
        y = pow(x**3 + self.a * x + self.b, (self.p + 1) // 4, self.p)
        point = (x, y if y % 2 == odd else self.p - y)
        return point if self.contains(point) else None

    def negate(self, point: Point) -> Point:
        return point and (point[0], -point[1] % self.p)

    def add(self, first: Point, second: Point) -> Point:
        if first is None or second is None:
            return first or second
        (x1, y1), (x2, y2) = first, second
        if x1 != x2:
            slope = (y2 - y1) * pow(x2 - x1, -1, self.p)
        elif (y1 + y2) % self.p == 0:
            return None
        else:
            slope = (3 * x1 * x1 + self.a) * pow(2 * y1, -1, self.p)
        x3 = (slope * slope - x1 - x2) % self.p
        return x3, (slope * (x1 - x3) - y1) % self.p

    def multiply(self, k: int, point: Point) -> Point:
        total: Point = None
        for bit in bin(k % self.n)[2:]:
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, point)
        return total

    def multiple(self, k: int, point: Affine | None = None) -> Affine:
        """k times the point (the generator by default), where that must be finite."""
        product = self.multiply(k, point or self.g)
        if product is None:
            raise ValueError("the scalar is a multiple of the order")
        return product


SM2 = Curve(
    name="sm2",
    p=2**256 - 2**224 - 2**96 + 2**64 - 1,
    a=-3,
    b=0x28E9FA9E9D9F5E344D5A9E4BCF6509A7F39789F515AB8F92DDBCBD414D940E93,
    n=0xFFFFFFFEFFFFFFFFFFFFFFFFFFFFFFFF7203DF6B21C6052B53BBF40939D54123,
    g=(
        0x32C4AE2C1F1981195F9904466A39C9948FE30BBFF2660BE1715A4589334C74C7,
        0xBC3736A2F4F6779C59BDCEE36B692153D0A9877CC62A474002DF32E52139F0A0,
    ),
)
P256 = Curve(
    name="p256",
    p=2**256 - 2**224 + 2**192 + 2**96 - 1,
    a=-3,
    b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
    n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
    g=(
        0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
        0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    ),
)
SECP256K1 = Curve(
    name="secp256k1",
    p=2**256 - 2**32 - 977,
    a=0,
    b=7,
    n=0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141,
    g=(
        0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
        0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
    ),
)
CURVES = (SM2, P256, SECP256K1)
