"""Each example of the manual runs by itself, in an empty folder."""


def test_example(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {"__name__": "__main__"})
