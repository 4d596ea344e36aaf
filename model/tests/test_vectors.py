from model import vectors


def test_committed_vectors_have_not_drifted():
    for name, content in vectors.files().items():
        assert (vectors.FOLDER / name).read_text(encoding="utf-8") == content, "make generate"
