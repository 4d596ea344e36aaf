"""The files that describe a release: checksums, licences and the bill of materials."""

import hashlib
import io
import json
import tarfile
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator

from packages.tests.hosts import BUILT
from packages.workspace import DIST, VERSION


def names_in(path):
    if tarfile.is_tarfile(path):
        with tarfile.open(path) as tar:
            return tar.getnames()
    with ZipFile(path) as zipped:
        return zipped.namelist()


def test_checksums_cover_every_file():
    listed = dict(line.split()[::-1] for line in (DIST / "SHA256SUMS").read_text().splitlines())
    files = [file for file in DIST.iterdir() if file.name != "SHA256SUMS"]
    assert listed == {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def test_the_bill_is_valid_and_each_crate_in_it_has_a_notice():
    text = (DIST / f"jadeseal-{VERSION}.cdx.json").read_text()
    assert JsonStrictValidator(SchemaVersion.V1_6).validate_str(text) is None
    components = json.loads(text)["components"]
    names = {component["name"] for component in components}
    assert {"jadeseal", "zeroize", "clap", "pyo3", "aes-gcm"} <= names
    # A test's oracle and a macro's parser are in no package.
    assert not {"fiat-crypto", "syn"} & names
    notices = (DIST / "LICENSE-THIRD-PARTY").read_text(encoding="utf-8")
    for component in filter(lambda component: "purl" in component, components):
        assert f"\n{component['name']} {component['version']} (" in notices


def test_packages_carry_their_licences():
    compiled = ["*.whl", "*.aar", "*.tgz", "*.zip", f"*-{VERSION}-*.tar.gz", f"*-{VERSION}.jar"]
    for pattern in [*compiled, "*.crate", f"*-{VERSION}.tar.gz"]:
        for package in DIST.glob(pattern):
            names = {name.rpartition("/")[2] for name in names_in(package)}
            assert {"LICENSE-MIT", "LICENSE-APACHE"} <= names, package.name
            assert "LICENSE-THIRD-PARTY" in names or pattern not in compiled, package.name


def test_sources_javadoc_and_crates_are_there():
    assert "org/jadeseal/Sm2.java" in names_in(DIST / f"jadeseal-{VERSION}-sources.jar")
    javadoc = names_in(DIST / f"jadeseal-{VERSION}-javadoc.jar")
    assert any(name.endswith("org/jadeseal/Sm2.html") for name in javadoc)
    for crate in ("jadeseal", "jadeseal-api", "jadeseal-cli"):
        assert f"{crate}-{VERSION}/Cargo.toml" in names_in(DIST / f"{crate}-{VERSION}.crate")


@pytest.mark.parametrize("phone", [one for one in BUILT if one.system == "android"][:1])
def test_android_archive(phone):
    with ZipFile(DIST / f"jadeseal-android-{VERSION}.aar") as archive:
        manifest = ElementTree.fromstring(archive.read("AndroidManifest.xml"))
        classes = ZipFile(io.BytesIO(archive.read("classes.jar"))).namelist()
    assert list(manifest.find("uses-sdk").attrib.values()) == [phone.oldest]
    assert "org/jadeseal/JadesealProvider.class" in classes
    assert not [name for name in classes if "jadeseal_jni" in name]
