"""Finds a mapped design's longest path with OpenSTA."""

import re
import subprocess

from rtl.synth.flow import FlowError, fingerprint
from rtl.synth.mapping import Design

SLACK = re.compile(r"(-[\d.]+) +slack")


def periods(design: Design) -> list[float]:
    """Nanoseconds without wires, then with the library's default wire load if it has one."""
    folder, library, top = design.flow.folder, design.flow.library, design.top
    bare = re.sub(r"default_wire_load\s*:.*", "", library.text)
    report = "report_checks -path_group clock -digits 3 -fields {fanout}"
    commands = [
        "read_liberty bare.lib",
        *(f"read_verilog {name}" for name in design.files(top)),
        f"link_design {top}",
        "set_cmd_units -time ns",
        "create_clock -name clock -period 0 [get_ports -quiet clk_i]",
        "set_input_delay -clock clock 0 [delete_from_list [all_inputs] [get_ports {clk_i rst_ni}]]",
        "set_output_delay -clock clock 0 [all_outputs]",
        report,
    ]
    if library.wire_load:
        commands += [f"set_wire_load_model -name {library.wire_load}", report]
    # The netlists' names cover their contents and the library.
    log = folder / f"{top}-{fingerprint(commands)}.timing"
    if not log.exists():
        (folder / "bare.lib").write_text(bare, encoding="latin-1")
        (folder / "sta.tcl").write_text("\n".join(commands) + "\n")
        attempt = folder / "sta.log"
        with attempt.open("w") as output:
            arguments = ["sta", "-no_splash", "-exit", "sta.tcl"]
            subprocess.run(arguments, cwd=folder, stdout=output, stderr=output, check=False)
        # OpenSTA exits with 0 after an error, and takes an unknown cell for an empty one.
        text = attempt.read_text()
        if len(SLACK.findall(text)) != commands.count(report) or re.search("Error|black box", text):
            raise FlowError(f"OpenSTA failed: see {attempt}")
        attempt.rename(log)
    return [-float(slack) for slack in SLACK.findall(log.read_text())]
