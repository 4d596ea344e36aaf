"""Rewrites the committed fields so that one build holds every mutant, chosen at run time."""

import re
from dataclasses import dataclass, field

CARRY, OVERFLOW = 0x1, 0x800
FLAG_READERS = {"adox": OVERFLOW} | dict.fromkeys(("adc", "adcx", "sbb", "rcr", "cmovnc"), CARRY)
ARM_CARRY = 1 << 29
ARM_FLAG_READERS = ("adc", "adcs", "sbc", "sbcs", "csel")
ARM_OPERANDS = "flags = out(reg) _, chosen = in(reg) u64::from(crate::field::mutant::CHOSEN)"
SHIFT = re.compile(r"(?: >> |\.right\()(\d+)\)")

SUPPORT = """
pub static mut CHOSEN: u32 = 0;
#[test]
fn each_mutant() {
    std::panic::set_hook(std::boxed::Box::new(|_| {}));
    for number in std::env::var("MUTANTS").unwrap().split(' ') {
        unsafe { CHOSEN = number.parse().unwrap() };
        if let Err(failure) = std::panic::catch_unwind(super::carry_tests::every_carry_is_right) {
            let message = failure.downcast::<std::string::String>().unwrap();
            let line = message.split("wrong on: ").nth(1).unwrap();
            std::println!("mutant {number} is wrong on: {line}");
        }
    }
}
pub trait Mutable { fn mutant_right(self, first: u32, bits: u64) -> Self; }
#[cfg(target_arch = "x86_64")]
impl<V: super::vector::Vector> Mutable for V {
    fn mutant_right(self, first: u32, bits: u64) -> V {
        match unsafe { CHOSEN }.wrapping_sub(first) {
            0 => V::splat(0),
            1 => self.right(bits).xor(V::splat(1)),
            _ => self.right(bits),
        }
    }
}
"""


@dataclass(frozen=True)
class Mutant:
    number: int
    subject: str
    description: str


@dataclass
class Instrumenter:
    """Mutants are numbered from 1, and 0 leaves the code whole."""

    mutants: list[Mutant] = field(default_factory=list)
    subject: str = ""
    place: str = ""
    # Flags that an `xor` has cleared, and that so hold no carry to drop.
    cleared: set[int] = field(default_factory=set)

    def add(self, change: str) -> int:
        self.mutants.append(Mutant(len(self.mutants) + 1, self.subject, f"{self.place}: {change}"))
        return len(self.mutants)

    def before_instruction(self, mnemonic: str) -> str:
        """Assembly that may clear, set or flip the flag that this instruction reads."""
        if mnemonic == "xor":
            self.cleared = {CARRY, OVERFLOW}
        if not (flag := FLAG_READERS.get(mnemonic)):
            return ""
        changes = {"force": f"or qword ptr [rsp], {flag}", "flip": f"xor qword ptr [rsp], {flag}"}
        if flag not in self.cleared:
            changes["drop"] = f"and qword ptr [rsp], {~flag}"
        self.cleared.discard(flag)
        steps = ["pushfq"]
        for name, instruction in changes.items():
            number = self.add(f"{name} the carry into {mnemonic}")
            steps += [f"cmp dword ptr [rip + {{chosen}}], {number}", "jne 2f", instruction, "2:"]
        return "".join(f'"{step}", ' for step in [*steps, "popfq"])

    def before_arm_instruction(self, mnemonic: str) -> str:
        """The same for AArch64, where an immediate has only 12 bits."""
        if mnemonic not in ARM_FLAG_READERS:
            return ""
        changes = {"force": "orr", "flip": "eor", "drop": "bic"}
        steps = []
        for name, instruction in changes.items():
            number = self.add(f"{name} the carry into {mnemonic}")
            change = f"{instruction} {{flags}}, {{flags}}, {ARM_CARRY}"
            steps += [
                f"sub {{flags}}, {{chosen}}, {number >> 12}, lsl 12",
                f"sub {{flags}}, {{flags}}, {number % 2**12}",
                *("cbnz {flags}, 2f", "mrs {flags}, nzcv", change, "msr nzcv, {flags}", "2:"),
            ]
        return "".join(f'"{step}", ' for step in steps)

    def shift(self, match: re.Match[str]) -> str:
        first = self.add(f"drop the carry in column {match.start() + 1}")
        self.add(f"flip the carry in column {match.start() + 1}")
        return f".mutant_right({first}, {match[1]}){')' * ('>>' in match[0])}"

    def module(self, stem: str, text: str) -> str:
        lines, is_arm = [], stem.endswith("aarch64")
        before = self.before_arm_instruction if is_arm else self.before_instruction
        operands = ARM_OPERANDS if is_arm else "chosen = sym crate::field::mutant::CHOSEN"
        for number, line in enumerate(text.splitlines(), 1):
            self.place = f"{stem}.rs:{number}"
            if function := re.search(r"\bfn (\w+)", line):
                self.subject = f"{stem.replace('_', ' ')} {function[1]}"
            if instruction := re.match(r'\s+"(\w+) ', line):
                line = before(instruction[1]) + line
            line = re.sub(r"options\(.*\)", operands, line)
            # Pairs are compiled for WebAssembly alone, from the steps of `mul`.
            is_pair = self.subject.endswith("mul_pair")
            lines.append(line if is_pair else SHIFT.sub(self.shift, line))
        return "\n".join([*lines, "use crate::field::mutant::Mutable;", ""])
