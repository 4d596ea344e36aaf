"""Compares the crates' public surface, as rustdoc shows it, with the snapshots beside them."""

import argparse
import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CRATES = {
    "jadeseal": Path("crates/jadeseal"),
    "jadeseal_pki": Path("crates/pki"),
    "jadeseal_seal": Path("crates/seal"),
    "jadeseal_sm9": Path("crates/sm9"),
    "jadeseal_token": Path("crates/token"),
    "jadeseal_api": Path("crates/api"),
}
MEMBER = re.compile(r'<h[34] class="code-header">(.*?)</h[34]>', re.DOTALL)
FIELD = re.compile(r'<span id="structfield\.\w+".*?<code>(.*?)</code>', re.DOTALL)
DECLARATION = re.compile(r'<pre class="rust item-decl"><code>(.*?)</code></pre>', re.DOTALL)
SECTION = re.compile(r'<h2 id="([\w-]+)" class="[^"]*section-header')
# Whether threads may share a type is part of its surface. Other automatic traits vary with Rust.
THREADS = re.compile(r"impl(<.*>)? (Send|Sync) for ")


def text(markup: str) -> str:
    words = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div"))).split()
    line = " ".join(words).replace("ⓘ", "")
    return re.sub(r",? ?(?=\))|(?<=\() ", "", line).strip(" ,")


def members(page: str) -> Iterator[str]:
    _, *parts = SECTION.split(page)
    for section, body in zip(parts[::2], parts[1::2], strict=True):
        headers = [text(header) for header in MEMBER.findall(body)]
        if section == "fields":
            yield from map(text, FIELD.findall(body))
        elif section == "trait-implementations":
            own = (header for header in headers if header.startswith("impl"))
            yield from (header for header in own if "StructuralPartialEq" not in header)
        elif section == "synthetic-implementations":
            yield from (header.split(" where")[0] for header in headers if THREADS.match(header))
        elif section in ("implementations", "variants") or section.startswith(("req", "prov")):
            yield from (header for header in headers if not header.startswith("impl"))


def surface(docs: Path) -> set[str]:
    lines = set()
    for link in re.findall(r'<li><a href="([^"#]+\.html)">', (docs / "all.html").read_text()):
        page = (docs / link).read_text()
        kind, name, _ = Path(link).name.split(".")
        path = "::".join([*Path(link).parent.parts, name])
        whole = kind in ("fn", "constant", "type")
        lines.add(f"{path}: {text(DECLARATION.findall(page)[0]) if whole else kind}")
        lines.update(f"{path}: {member}" for member in members(page))
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("docs", type=Path, help="rustdoc's output")
    parser.add_argument("--record", action="store_true", help="add what is new to the snapshots")
    arguments = parser.parse_args()
    faults = []
    for crate, folder in CRATES.items():
        snapshot = folder / "surface.txt"
        recorded = set(snapshot.read_text().splitlines())
        current = surface(arguments.docs / crate)
        faults += [f"{crate}: gone: {line}" for line in sorted(recorded - current)]
        if arguments.record:
            snapshot.write_text("".join(f"{line}\n" for line in sorted(recorded | current)))
        elif new := current - recorded:
            faults.append(f"{crate}: {len(new)} new items are not recorded: run `make generate`")
    print("\n".join(faults) or "the Rust surface is whole")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
