"""Rewrites the committed fields so that one build holds every mutant, chosen at run time."""

import re
from dataclasses import dataclass, field

CARRY, OVERFLOW = 0x1, 0x800
FLAG_READERS = {"adox": OVERFLOW} | dict.fromkeys(("adc", "adcx", "sbb", "rcr", "cmovnc"), CARRY)
SHIFT = re.compile(r"(?: >> |\.right\()(\d+)\)")

SUPPORT = """
pub static mut CHOSEN: u32 = 0;
pub fn choose() { unsafe { CHOSEN = std::env::var("MUTANT").unwrap().parse().unwrap() } }
pub trait Mutable { fn mutant_right(self, first: u32, bits: u64) -> Self; }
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

    def shift(self, match: re.Match[str]) -> str:
        first = self.add(f"drop the carry in column {match.start() + 1}")
        self.add(f"flip the carry in column {match.start() + 1}")
        return f".mutant_right({first}, {match[1]}){')' * ('>>' in match[0])}"

    def module(self, stem: str, text: str) -> str:
        lines = []
        for number, line in enumerate(text.splitlines(), 1):
            self.place = f"{stem}.rs:{number}"
            if function := re.search(r"\bfn (\w+)", line):
                self.subject = f"{stem.replace('_', ' ')} {function[1]}"
            if instruction := re.match(r'\s+"(\w+) ', line):
                line = self.before_instruction(instruction[1]) + line
            line = re.sub(r"options\(.*\)", "chosen = sym crate::field::mutant::CHOSEN", line)
            lines.append(SHIFT.sub(self.shift, line))
        return "\n".join([*lines, "use crate::field::mutant::Mutable;", ""])
