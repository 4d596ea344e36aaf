"""What each instruction means. Any other is refused."""

import re

from tools.fieldgen.proof.facts import Form, form
from tools.fieldgen.proof.machine import WORD, Machine, UnprovedError

ZERO, CARRY, OVERFLOW = form(0), "carry", "overflow"


class Processor:
    """A register holds a word, or points at an argument's words."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.registers: dict[str, Form | list[Form]] = {}
        self.stack: list[Form | list[Form]] = []

    def read(self, operand: str) -> Form:
        if operand == "xzr" or re.fullmatch(r"-?(0x)?[\da-f]+", operand):
            return form(0 if operand == "xzr" else int(operand, 0) % WORD)
        address = re.fullmatch(r"(?:qword ptr )?\[(\S+)(?: \+ |,)(\d+)\]", operand)
        held = self.registers.get(address[1] if address else operand)
        if address and isinstance(held, list) and int(address[2]) in range(0, 8 * len(held), 8):
            return held[int(address[2]) // 8]
        if not address and isinstance(held, Form):
            return held
        raise UnprovedError(f"{operand} is read but holds nothing of the kind")

    def x86(self, mnemonic: str, target: str, *rest: str) -> None:
        if mnemonic == "push" and target in self.registers:
            self.stack.append(self.registers[target])
        elif mnemonic == "pop" and self.stack:
            self.registers[target] = self.stack.pop()
        elif mnemonic in ("push", "pop"):
            raise UnprovedError(f"`{mnemonic} {target}` has nothing to move")
        else:
            self.x86_in_registers(mnemonic, target, *rest)

    def x86_in_registers(self, mnemonic: str, target: str, *rest: str) -> None:
        machine, flag = self.machine, OVERFLOW if mnemonic == "adox" else CARRY
        flags: dict[str, Form | None] = {CARRY: None, OVERFLOW: None}
        if mnemonic == "mulx":
            low, high = machine.multiply(self.read("rdx"), self.read(rest[1]))
            self.registers |= {rest[0]: low} | {target: high}
            return
        if mnemonic == "mov":
            self.registers[target] = self.read(rest[0])
            return
        # These two do not depend on what the register held.
        if mnemonic in ("xor", "sbb") and rest == (target,):
            x = y = ZERO
        else:
            x, y = self.read(target), self.read(rest[0]) if rest else ZERO
        match mnemonic:
            case "xor" if rest == (target,):
                result, flags = ZERO, {CARRY: ZERO, OVERFLOW: ZERO}
            case "add" | "adc":
                carry = machine.read_flag(CARRY) if mnemonic == "adc" else ZERO
                result, flags[CARRY] = machine.add(x, y, carry)
            case "adcx" | "adox":
                result, carry = machine.add(x, y, machine.read_flag(flag))
                flags = {flag: carry}
            case "sub" | "sbb":
                borrow = machine.read_flag(CARRY) if mnemonic == "sbb" else ZERO
                result, flags[CARRY] = machine.subtract(x, y, borrow)
            case "neg":
                result, flags[CARRY] = machine.subtract(ZERO, x, ZERO)
            case "imul":
                result, _ = machine.multiply(x, y)
            case "and":
                result = machine.mask(x, y)
            case "shl" | "shr":
                result = self.shift(x, int(rest[0]), left=mnemonic == "shl")
            case "rcr" if rest == ("1",):
                flags[CARRY], high = machine.split(x, 1)
                result = high + machine.read_flag(CARRY) * 2**63
            case "cmovnc":
                result, flags = x if machine.decide(machine.read_flag(CARRY)) else y, {}
            case _:
                raise UnprovedError(f"{mnemonic} has no meaning here")
        self.registers[target] = result
        for name, value in flags.items():
            machine.write_flag(name, value)

    def aarch64(
        self, mnemonic: str, target: str, first: str, second: str = "0", *rest: str
    ) -> None:
        machine, x, y = self.machine, self.read(first), self.read(second)
        match mnemonic:
            case "ldr" if first.startswith("["):
                result = x
            case "add" | "adds" | "adc" | "adcs" | "sub" | "subs" | "sbc" | "sbcs":
                result = self.arm_sum(mnemonic, x, y)
            case "mul" | "umulh":
                result = machine.multiply(x, y)[mnemonic == "umulh"]
            case "and":
                result = machine.mask(x, y)
            case "lsl" | "lsr":
                result = self.shift(x, int(second), left=mnemonic == "lsl")
            case "extr":
                bits = int(rest[0])
                result = self.shift(x, 64 - bits, left=True) + self.shift(y, bits, left=False)
            case "sbfx" if (second, *rest) == ("0", "1"):
                result = machine.mask(x, form(1)) * (WORD - 1)
            case "csel" if rest == ("cs",):
                result = x if machine.decide(machine.read_flag(CARRY)) else y
            case _:
                raise UnprovedError(f"{mnemonic} has no meaning here")
        self.registers[target] = result

    def arm_sum(self, mnemonic: str, x: Form, y: Form) -> Form:
        """In a subtraction, Arm's carry is the opposite of a borrow."""
        machine, adding = self.machine, mnemonic.startswith("a")
        carry = machine.read_flag(CARRY) if mnemonic[2] == "c" else form(int(not adding))
        if adding:
            result, carry = machine.add(x, y, carry)
        else:
            result, borrow = machine.subtract(x, y, form(1) - carry)
            carry = form(1) - borrow
        if mnemonic[3:] == "s":
            machine.write_flag(CARRY, carry)
        else:
            machine.settle(carry)
        return result

    def shift(self, word: Form, bits: int, *, left: bool) -> Form:
        if left:
            return self.machine.split(word, 64 - bits)[0] * (1 << bits)
        return self.machine.split(word, bits)[1]
