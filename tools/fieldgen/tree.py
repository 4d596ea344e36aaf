"""The files of `crates/arch/src/field/generated`."""

from pathlib import Path

from tools.fieldgen import aarch64_rust, adx_rust, unsaturated_rust
from tools.fieldgen.limbs import Layout
from tools.fieldgen.moduli import Modulus, shipped_moduli, split
from tools.fieldgen.program import Machine
from tools.fieldgen.unsaturated import Field, prove

FOLDER = Path(__file__).resolve().parents[2] / "crates/arch/src/field/generated"
BANNER = "// Written by tools/fieldgen; change that and run `make generate`."
X86_ONLY = '#[cfg(target_arch = "x86_64")]'
ASSEMBLY = {"aarch64": (aarch64_rust.module, "#[cfg(arm64)]"), "adx": (adx_rust.module, X86_ONLY)}


def gate(modulus: Modulus) -> list[str]:
    return [f'#[cfg(feature = "{modulus.feature}")]'] if modulus.feature else []


def declaration(modulus: Modulus) -> list[str]:
    words = ", ".join(f"{word:#018x}" for word in split(modulus.value, 64, 4))
    return [
        "",
        f"/// {modulus.about}.",
        *gate(modulus),
        "#[derive(Clone, Copy)]",
        f"pub struct {modulus.name};",
        *[f"impl Generated for {modulus.name} {{}}"] * (not modulus.dots),
        *[f"impl GeneratedInLanes for {modulus.name} {{}}"] * modulus.lanes,
        *gate(modulus),
        f"impl Modulus for {modulus.name} {{",
        f"    const VALUE: Words = [{words}];",
        "}",
    ]


def unsaturated_fields(modulus: Modulus) -> list[Field]:
    if modulus.dots:
        return []
    layouts = [(29, Machine(32))]
    layouts += [(29, Machine(32, in_lanes=True)), (52, Machine(52))] * modulus.lanes
    return [prove(Layout(modulus.value, width, machine)) for width, machine in layouts]


def files() -> dict[str, str]:
    modules = {
        "mod": ["pub mod moduli;"],
        "moduli": [
            "use crate::field::{Generated, GeneratedInLanes, Modulus};",
            "use crate::words::Words;",
        ],
    }
    for modulus in shipped_moduli():
        modules["moduli"] += declaration(modulus)
        for layout, (module, condition) in ASSEMBLY.items():
            name = f"{modulus.name.lower()}_{layout}"
            modules[name] = module(modulus)
            modules["mod"] += [*gate(modulus), condition, f"mod {name};"]
        for field in unsaturated_fields(modulus):
            name = f"{modulus.name.lower()}_{field.layout.name}"
            modules[name] = unsaturated_rust.module(field, modulus.name)
            modules["mod"] += [X86_ONLY] * field.layout.machine.is_vector + [f"mod {name};"]
    return {f"{name}.rs": "\n".join([BANNER, *lines, ""]) for name, lines in modules.items()}
