"""The DataFrame functions, on two executors in processes of their own."""

import base64
import os
import pickle
import subprocess
import sys

import pytest
from jadeseal import batch, ec, ff1, sm2, sm3, sm4, spark
from jadeseal.exceptions import Error, InvalidKey
from pyspark.errors import PythonException
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

SECRET = sm4.generate_key()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("spark")


@pytest.fixture(scope="module")
def session(home):
    import pyspark

    (home / "events").mkdir()
    os.environ.update(
        PYSPARK_PYTHON=sys.executable,
        SPARK_HOME=os.path.dirname(pyspark.__file__),
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_LOCAL_HOSTNAME="127.0.0.1",
        SPARK_SCALA_VERSION="2.13",
    )
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.eventLog.enabled": "true",
        "spark.eventLog.compress": "false",
        "spark.eventLog.dir": str(home / "events"),
        "spark.sql.warehouse.dir": str(home / "warehouse"),
        "spark.sql.execution.arrow.maxRecordsPerBatch": "16",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
        "spark.cores.max": "2",
    }
    builder = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings)
    with builder.getOrCreate() as session:
        yield session


@pytest.fixture(scope="module")
def key(home):
    (home / "sm4.key").write_text(SECRET.hex() + "\r\n", encoding="utf-8-sig")
    return spark.KeyFile(home / "sm4.key")


def frame(session, rows, schema):
    return session.createDataFrame(session.sparkContext.parallelize(rows, 2), schema)


def test_hashing(session):
    values = ["abc", None, "", "国密"] + [None] * 40 + [str(n) for n in range(40)]
    hashed = frame(session, [(value,) for value in values], "v string").select(spark.sm3("v"))
    expected = [None if value is None else sm3.new(value.encode()).digest() for value in values]
    assert [row[0] for row in hashed.collect()] == expected


def test_verification(session):
    keys, p256 = batch.generate_keys(40), ec.PrivateKey.generate("p256")
    forms = ["pem", "der", "uncompressed", "compressed"]
    rows = [
        (key.public_key().public_bytes(forms[n % 4]), key.sign(b"%d" % n), str(n), True)
        for n, key in enumerate(keys)
    ]
    public, signature, message, _ = rows[0]
    rows[5:5] = [
        (public, signature, "forged", False),
        (public, b"junk", message, False),
        (b"junk", signature, message, False),
        (bytes(65), signature, message, False),
        (p256.public_key().public_bytes(), p256.sign(b"0"), message, False),
        (None, signature, message, None),
        (public, None, message, None),
        (public, signature, None, None),
    ]
    checked = frame(session, rows, "k binary, s binary, m string, expected boolean").select(
        spark.verify("k", "s", "m"),
        spark.verify(p256.public_key(), "s", sql.col("m")),
        spark.verify("k", "s", "m", signer_id=b"other"),
    )
    by_column, by_one_key, by_other_id = zip(*checked.collect())
    assert list(by_column) == [row[3] for row in rows]
    assert [n for n, valid in enumerate(by_one_key) if valid] == [9]
    assert not any(by_other_id)


def test_a_key_column_takes_public_forms_only(session, home):
    key, path = sm2.PrivateKey.generate(), home / "signer.pem"
    path.write_bytes(key.private_bytes(password=None))

    def openssl(*arguments, data=b""):
        return subprocess.check_output(["openssl", *arguments], input=data)

    certificate = openssl("req", "-x509", "-key", path, "-subj", "/CN=test")
    store = openssl("pkcs12", "-export", "-inkey", path, "-passout", "pass:", data=certificate)
    armoured = b"-----BEGIN PUBLIC KEY-----\n%b-----END PUBLIC KEY-----\n" % base64.encodebytes(
        store
    )
    assert sm2.PublicKey.load(armoured) == key.public_key()
    binary = [key.public_key().public_bytes(form) for form in ("der", "uncompressed", "compressed")]
    binary.append(openssl("x509", "-outform", "DER", data=certificate))
    taken = [certificate, certificate.replace(b"\n", b"\r\n"), *binary]
    taken += [spell(data) for data in binary for spell in (base64.b64encode, base64.b16encode)]
    pem = key.public_key().public_bytes().decode()
    taken += [pem.encode("utf-8-sig"), pem.encode("utf-16"), pem.replace("\n", "\\n").encode()]
    refused = [store, armoured, b"\x30\x81\xff\x30\n" + armoured, path.read_bytes(), b"", b"A"]
    rows = [(saved, key.sign(b"m"), "m") for saved in taken + refused]
    checked = frame(session, rows, "k binary, s binary, m string").select(
        spark.verify("k", "s", "m")
    )
    assert [row[0] for row in checked.collect()] == [True] * len(taken) + [False] * len(refused)


def test_encryption(session, key, home):
    values = ["same"] * 60 + [None, ""]
    sealed = frame(
        session, [(str(n), v) for n, v in enumerate(values)], "id string, v string"
    ).select(
        "id",
        spark.encrypt("v", key, associated_data="id").alias("c"),
        spark.encrypt("v", key),
        spark.encrypt("v", key),
    )
    rows = sealed.collect()
    nonces = [bytes(value[:12]) for row in rows for value in row[1:] if value is not None]
    assert len(set(nonces)) == len(nonces) == 3 * 61
    assert sm4.GCM(SECRET).decrypt(rows[7].c[:12], rows[7].c[12:], b"7") == b"same"

    stored = [(row.id, row.c) for row in rows]
    stored += [("moved", rows[0].c), ("0", rows[0].c[:-1]), ("0", b""), (None, rows[0].c)]
    opened = frame(session, stored, "id string, c binary").select(
        spark.decrypt("c", key, associated_data="id").cast("string")
    )
    assert [row[0] for row in opened.collect()] == values + [None] * 4

    plans = "".join(query._jdf.queryExecution().toString() for query in (sealed, opened))
    events = b"".join(path.read_bytes() for path in (home / "events").rglob("events_*"))
    assert "sm4_encrypt" in plans and b"sm4_encrypt" in events
    for record in (plans.encode(), events, pickle.dumps(key)):
        assert SECRET not in record and SECRET.hex().encode() not in record.lower()


def test_format_preserving_encryption(session, key):
    cipher = ff1.FF1(SECRET, separators="-")
    rows = [(n, f"138-0013-{n:04}") for n in range(40)] + [(40, None), (41, "12345"), (42, "?")]
    table, options = frame(session, rows, "id long, v string"), {"separators": "-", "tweak": "id"}
    masked = table.select("id", spark.ff1_encrypt("v", key, invalid="null", **options).alias("v"))
    expected = [cipher.encrypt(value, str(n)) for n, value in rows[:40]]
    assert [row.v for row in masked.collect()] == expected + [None] * 3
    opened = masked.select(spark.ff1_decrypt("v", key, **options)).collect()
    assert [row[0] for row in opened] == [value for _, value in rows[:40]] + [None] * 3
    with pytest.raises(PythonException, match="the value is too short"):
        table.where("id = 41").select(spark.ff1_encrypt("v", key)).collect()
    with pytest.raises(Error, match="twice"):
        spark.ff1_encrypt("v", key, alphabet="00")


def test_example(spark_example, session, key, monkeypatch):
    monkeypatch.setenv("ORDERS_KEY_FILE", str(key.path))
    exec(spark_example, {"__name__": "__main__"})


def test_both_executors_work(session):
    def process(_):
        yield os.getppid()

    barrier = session.sparkContext.parallelize(range(2), 2).barrier()
    assert len(set(barrier.mapPartitions(process).collect())) == 2


def test_mistakes_fail_on_the_driver(session, home):
    for by_value in (SECRET, SECRET.hex(), sql.lit(SECRET)):
        with pytest.raises(TypeError, match="query plan"):
            spark.encrypt("v", by_value)
    with pytest.raises(Error, match="encoding"):
        spark.verify(sm2.PrivateKey.generate().public_key(), "s", "m", encoding="hex")
    (home / "short.key").write_text("00" * 15)
    with pytest.raises(InvalidKey, match="30 hex digits"):
        spark.KeyFile(home / "short.key")()
