"""One jar for every desktop and server, its sources and Javadoc, and the Android archive."""

import io
import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packages import dependencies, licences, workspace
from packages.platforms import Platform
from packages.workspace import DIST, ROOT, VERSION

ANDROID_MANIFEST = """\
<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.jadeseal">
  <uses-sdk android:minSdkVersion="{level}"/>
</manifest>
"""
SHRINKER_RULES = """\
# The native library finds classes, fields and methods by their names.
-keep class org.jadeseal.** { *; }
"""


def _library(platform: Platform) -> Path:
    return workspace.compiled(platform, platform.shared("jadeseal_jni"))


def _write_jars(tree: Path, platforms: list[Platform]) -> Path:
    """Maven runs in a copy, so that `make java` keeps its own library and jar."""
    project = tree / "bindings/java"
    shutil.copytree(ROOT / "bindings/java/src/main", project / "src/main")
    shutil.copy(ROOT / "bindings/java/pom.xml", project)
    for platform in platforms:
        library = _library(platform)
        workspace.place(library, tree / "build/java/native" / platform.jar_folder / library.name)
    options = ["--batch-mode", "--quiet", "--activate-profiles=release", "-Dmaven.test.skip"]
    subprocess.run(["mvn", *options, "package"], cwd=project, check=True)
    for jar in project.glob("target/*.jar"):
        shutil.copy(jar, DIST)
    shutil.copy(project / "pom.xml", DIST / f"jadeseal-{VERSION}.pom")
    return DIST / f"jadeseal-{VERSION}.jar"


def _classes_of(jar: Path) -> bytes:
    classes = io.BytesIO()
    with ZipFile(jar) as whole, ZipFile(classes, "w") as part:
        for entry in whole.infolist():
            if entry.filename.endswith(".class") or entry.filename.startswith("META-INF/services/"):
                part.writestr(entry, whole.read(entry))
    return classes.getvalue()


def write(platforms: list[Platform]) -> None:
    tree = workspace.empty_folder(workspace.WORK / "stage/java")
    terms = licences.write(tree, dependencies.native(platforms))
    jar = _write_jars(tree, [platform for platform in platforms if platform.system != "android"])
    phones = [platform for platform in platforms if platform.system == "android"]
    if not phones:
        return
    with ZipFile(DIST / f"jadeseal-android-{VERSION}.aar", "w", ZIP_DEFLATED) as archive:
        archive.writestr("AndroidManifest.xml", ANDROID_MANIFEST.format(level=phones[0].oldest))
        archive.writestr("classes.jar", _classes_of(jar))
        archive.writestr("proguard.txt", SHRINKER_RULES)
        archive.writestr("R.txt", "")
        for phone in phones:
            archive.write(_library(phone), f"jni/{phone.android_abi}/{_library(phone).name}")
        for file in terms:
            archive.write(file, f"META-INF/{file.name}")
