"""Each example of the manual runs by itself, in an empty folder."""


def test_example(example, folder):
    exec(example, {"__name__": "__main__"})
