from tools.fieldgen.mutation.cases import VECTORS, subjects


def test_every_routine_has_carry_vectors_that_are_in_bounds_and_right():
    covered = set()
    for line in VECTORS.read_text().splitlines()[1:]:
        fields = line.split()
        subject = subjects()[" ".join(fields[:3])]
        inputs = [[int(limb, 16) for limb in limbs.split(",")] for limbs in fields[4:]]
        if subject.name == "settle":
            inputs = [[limb - (limb >> 63 << 64) for limb in limbs] for limbs in inputs]
        assert all(map(subject.accepts, inputs)), line
        assert subject.line(inputs) == line
        covered.add(subject.label)
    # Narrow limbs may add and subtract without a carry.
    uncarried = ("9x29 add", "9x29 sub", "9x29v add")
    carrying = {label for label in subjects() if not label.endswith(uncarried)}
    assert covered >= carrying, "run `make mutants-add`"
