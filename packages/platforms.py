"""The platforms that a release serves, and what each calls its files."""

from dataclasses import dataclass
from typing import Literal

System = Literal["linux", "windows", "macos", "android"]


@dataclass(frozen=True)
class Platform:
    system: System
    cpu: str
    triple: str
    # The oldest C library, Windows, macOS or Android API level on which its files load.
    oldest: str

    @property
    def is_musl(self) -> bool:
        return self.triple.endswith("-musl")

    @property
    def name(self) -> str:
        return f"{self.system}-{self.cpu}" + ("-musl" if self.is_musl else "")

    @property
    def program(self) -> str:
        return "jadeseal.exe" if self.system == "windows" else "jadeseal"

    def shared(self, library: str) -> str:
        """The file name of a shared library."""
        if self.system == "windows":
            return f"{library}.dll"
        return f"lib{library}.{'dylib' if self.system == 'macos' else 'so'}"

    @property
    def jar_folder(self) -> str:
        """NativePlatform.java derives the same name."""
        return self.name.replace("macos", "darwin")

    @property
    def android_abi(self) -> str:
        return {"aarch64": "arm64-v8a", "armv7": "armeabi-v7a"}[self.cpu]

    @property
    def wheel_tags(self) -> list[str]:
        version = self.oldest.replace(".", "_")
        if self.system == "windows":
            return ["win_amd64"]
        if self.system == "macos":
            return [f"macosx_{version}_{self.cpu.replace('aarch64', 'arm64')}"]
        if self.is_musl:
            return [f"musllinux_{version}_{self.cpu}"]
        # pip before 20.3 knows only the second spelling.
        legacy = [f"manylinux2014_{self.cpu}"] if self.oldest == "2.17" else []
        return [*legacy, f"manylinux_{version}_{self.cpu}"]


PLATFORMS = {
    platform.name: platform
    for platform in [
        Platform("linux", "x86_64", "x86_64-unknown-linux-gnu", "2.17"),
        Platform("linux", "aarch64", "aarch64-unknown-linux-gnu", "2.17"),
        Platform("linux", "x86_64", "x86_64-unknown-linux-musl", "1.2"),
        Platform("linux", "aarch64", "aarch64-unknown-linux-musl", "1.2"),
        Platform("linux", "loongarch64", "loongarch64-unknown-linux-gnu", "2.36"),
        Platform("windows", "x86_64", "x86_64-pc-windows-gnu", "10.0"),
        Platform("macos", "aarch64", "aarch64-apple-darwin", "11.0"),
        Platform("macos", "x86_64", "x86_64-apple-darwin", "11.0"),
        # The Java classes use java.time and java.nio.file, which came with level 26.
        Platform("android", "aarch64", "aarch64-linux-android", "26"),
        Platform("android", "armv7", "armv7-linux-androideabi", "26"),
    ]
}


def chosen(names: list[str]) -> list[Platform]:
    """The named platforms, or all of them."""
    if unknown := [name for name in names if name not in PLATFORMS]:
        raise SystemExit(f"{unknown[0]} is not a platform; choose from: {' '.join(PLATFORMS)}")
    return [PLATFORMS[name] for name in names or PLATFORMS]
