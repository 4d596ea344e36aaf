"""Assembles the schedule into a package of types and a control store."""

from collections import defaultdict
from itertools import accumulate

from rtl.tools.schedule import FAULTS, OPTIONS, REGISTERS, SCALARS, Routine, Row, is_entry

OUTSIDE = (*SCALARS, "quotient")  # held outside the datapath
SOURCES = (*REGISTERS, "entry", "1", "b", "(X+D)", *OUTSIDE)
SOURCE_NAMES = {"entry": "Entry", "1": "One", "b": "B", "(X+D)": "XPlusD", OUTSIDE[0]: "Outside"}
ACTION_FIELDS = {"wait": "waits", "output": "finish"}  # SystemVerilog reserves both words
ONE_HOT = (
    "add_left",
    "add_right",
    "add_target",
    "mul_left",
    "mul_right",
    "once",
    "twice",
    "target",
)
OPTION_LIST = ", ".join(f"logic {option}" for option in OPTIONS)
PACKAGE = "jadeseal_schedule_pkg"

# Each struct's fields as (name, width, meaning), most significant first.
LAYOUT = {
    "sequence": (
        ("last", 1, "the routine ends here"),
        ("waits", 1, "the row repeats during a division or a draw"),
        ("digit_entry", 1, "the digit picks the entry"),
        ("digit_sign", 1, "a negative digit makes the addition a subtraction"),
    ),
    "issue": (
        ("slot", 4, "entry and coordinate to read"),
        ("add_left", len(SOURCES), "one-hot; none selects zero"),
        ("add_right", len(SOURCES), ""),
        ("subtract", 1, ""),
        ("halve", 1, ""),
        ("order", 1, "the modulus is n"),
        ("add_target", len(REGISTERS), ""),
        ("mul_left", len(SOURCES), ""),
        ("mul_right", len(SOURCES), ""),
    ),
    "action": (
        ("expect_zero", 1, ""),
        ("expect_nonzero", 1, ""),
        ("fault", 3, "if the expectation fails"),
        ("test", 1, ""),
        ("divide", 1, ""),
        ("draw_k0", 1, ""),
        ("draw_k1", 1, ""),
        ("load_k0", 1, ""),
        ("load_k1", 1, ""),
        ("load_key", 1, ""),
        ("seal", 1, ""),
        ("finish", 1, "outputs the two terms"),
    ),
    "retire": (
        ("once", len(SOURCES), "subtracted from the product"),
        ("twice", len(SOURCES), "subtracted twice"),
        ("target", len(REGISTERS), ""),
        ("store", 1, "the result goes to the table"),
        ("store_slot", 4, ""),
    ),
}


def _one_hot(name: str | None) -> int:
    return 1 << SOURCES.index("entry" if is_entry(name) else name) if name else 0


def _slot(entry: str) -> int:
    return 2 * int(entry[2].replace("d", "0")) + (entry[0] == "y")


def _fields(row: Row, last: bool) -> dict[str, int]:
    fields: dict[str, int] = {"last": last}
    for entry in row.entries():
        fields |= {"slot": _slot(entry), "digit_entry": entry[2] == "d"}
    if action := row.action:
        fields |= {
            ACTION_FIELDS.get(action.name, action.name.replace(" ", "_")): 1,
            "add_left": _one_hot(action.left),
            "add_right": _one_hot(action.right),
            "fault": FAULTS.index(action.fault),
            "order": bool(action.order),
        }
    if addition := row.addition:
        fields |= {
            "add_left": _one_hot(addition.left),
            "add_right": _one_hot(addition.right),
            "add_target": _one_hot(addition.target),
            "subtract": addition.subtract,
            "digit_sign": addition.digit_sign,
            "halve": addition.halve,
            "order": addition.order,
        }
    if product := row.product:
        fields |= {
            "mul_left": _one_hot(product.left),
            "mul_right": _one_hot(product.right),
            "once": _one_hot(product.once),
            "twice": _one_hot(product.twice),
        }
        if is_entry(product.target):
            fields |= {"store": 1, "store_slot": _slot(product.target)}
        else:
            fields["target"] = _one_hot(product.target)
    return fields


def _word(row: Row, last: bool) -> str:
    fields = _fields(row, last)
    layout = [field for struct in LAYOUT.values() for field in struct]
    bits = "".join(f"{fields.get(name, 0):0{width}b}" for name, width, _ in layout)
    return f"{len(bits)}'h{int(bits, 2):0{(len(bits) + 3) // 4}x}"


def _label(name: str) -> str:
    return "Run" + name.title().replace("_", "")


def _address_bits(routines: dict[str, Routine]) -> int:
    return sum(len(routine.rows) for routine in routines.values()).bit_length()


def _ever_set(routines: dict[str, Routine]) -> list[str]:
    """For each one-hot field, a function of the options that gives the bits some row sets."""
    lines = []
    for field in ONE_HOT:
        masks: dict[str, int] = defaultdict(int)
        for routine in routines.values():
            for row in routine.rows:
                masks[" && ".join(routine.options)] |= _fields(row, False).get(field, 0)
        terms = [f"({options or 1} ? Sources'('h{mask:x}) : '0)" for options, mask in masks.items()]
        lines += [f"  function automatic logic [Sources-1:0] used_{field}({OPTION_LIST});"]
        lines += [f"    used_{field} = " + "\n        | ".join(terms) + ";", "  endfunction"]
    return lines


def package(routines: dict[str, Routine]) -> list[str]:
    lines = [f"package {PACKAGE};", f"  localparam int Registers = {len(REGISTERS)};"]
    lines += [f"  localparam int Sources = {len(SOURCES)};"]
    lines += [f"  localparam int Outside = {len(OUTSIDE)};  // {', '.join(OUTSIDE)}", ""]
    lines += ["  // Positions in the one-hot fields, for the sources that have their own wiring."]
    for name in ("X", "D", *SOURCE_NAMES):
        lines += [f"  localparam int Src{SOURCE_NAMES.get(name, name)} = {SOURCES.index(name)};"]
    lines += ["", "  typedef enum logic [2:0] {"]
    lines += [",\n".join(f"    Fault{name.title()}" for name in FAULTS), "  } fault_e;"]
    for struct, fields in LAYOUT.items():
        lines += ["", "  typedef struct packed {"]
        for name, width, meaning in fields:
            declaration = f"    logic {f'[{width - 1}:0] ' if width > 1 else ''}{name};"
            lines += [declaration + (f"  // {meaning}" if meaning else "")]
        lines += [f"  }} {struct}_t;"]
    bits = _address_bits(routines)
    starts = accumulate((len(routine.rows) for routine in routines.values()), initial=0)
    labels = [
        f"    {_label(name)} = {bits}'d{at}" for name, at in zip(routines, starts, strict=False)
    ]
    lines += ["", f"  localparam int AddressBits = {bits};", ""]
    lines += ["  // A routine's value is the address of its first row."]
    lines += [f"  typedef enum logic [{bits - 1}:0] {{", ",\n".join(labels), "  } routine_e;", ""]
    lines += ["  // What a build with these options selects. It needs no wires for the rest."]
    lines += [*_ever_set(routines), ""]
    lines += ["  // Whether the hazard check covered this succession."]
    lines += ["  function automatic logic may_follow(logic [AddressBits-1:0] now, then);"]
    lines += ["    case (now)"]
    for name, routine in routines.items():
        if allowed := " || ".join(f"then == {_label(then)}" for then in routine.successors):
            lines += [f"      {_label(name)}: may_follow = {allowed};"]
    return [*lines, "      default: may_follow = 0;", "    endcase", "  endfunction", "endpackage"]


def control_store(routines: dict[str, Routine]) -> list[str]:
    ports = [f"    input  logic [{_address_bits(routines) - 1}:0] address_i"]
    ports += [f"    output {PACKAGE}::{struct}_t {struct}_o" for struct in LAYOUT]
    width = sum(field[1] for struct in LAYOUT.values() for field in struct)
    options = ",\n".join(f"    parameter bit {option} = 0" for option in OPTIONS)
    lines = ["module jadeseal_microcode #(", options, ") (", ",\n".join(ports), ");"]
    lines += [f"  logic [{width - 1}:0] row;"]
    lines += [f"  assign {{{', '.join(f'{struct}_o' for struct in LAYOUT)}}} = row;", ""]
    lines += ["  always_comb begin", "    case (address_i)"]
    address = 0
    for name, routine in routines.items():
        lines += [f"      // {name}"]
        for count, row in enumerate(routine.rows, 1):
            word = _word(row, count == len(routine.rows))
            if routine.options:
                word = f"{' && '.join(routine.options)} ? {word} : '0"
            lines += [f"      {address}: row = {word};  // {row.text}"]
            address += 1
    return [*lines, "      default: row = '0;", "    endcase", "  end", "endmodule"]
