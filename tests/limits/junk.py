"""Hypothesis strategies: values of a wire type's shape, and damaged copies of good documents."""

import copy

from hypothesis import strategies as st
from msgspec import inspect

NUMBERS = [0, 1, -1, 2, 7, 45, 100, 10**6, 10**9, -(10**9), 10**13, 2**63, 10**30]
WORDS = ["", " ", "x\n", "\x00", "é\u202e", "=1+1", "<b>", "1e999", "nan", "-0", "2d6", "9" * 5000]
MARKS = [b"\xff", b"\x00", b'"', b"\r", b"[", b"&a ", b"*a", b"!!", b",", b"\t"]
SCALARS = st.sampled_from([None, True, 0.5, 1e308, *NUMBERS, *WORDS])
ANYTHING = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def shaped_like(kind, words):
    """JSON that mostly fits the type and names real things, so that it gets past the decoder."""
    names = st.sampled_from(sorted(words))

    def fields_of(struct, depth):
        given = {True: {}, False: {}}
        if struct.tag is not None:
            given[True][struct.tag_field] = st.just(struct.tag)
        for field in struct.fields:
            if field.required or depth < 4:
                given[field.required][field.encode_name] = build(field.type, depth + 1)
        return st.fixed_dictionaries(given[True], optional=given[False])

    def build(info, depth):
        match info:
            case inspect.Metadata():
                return build(info.type, depth)
            case inspect.StructType():
                return fields_of(info, depth)
            case inspect.UnionType():
                return st.one_of([build(each, depth) for each in info.types])
            case inspect.CollectionType():
                least = info.min_length or 0
                return st.lists(build(info.item_type, depth), min_size=least, max_size=least + 2)
            case inspect.TupleType():
                return st.tuples(*(build(each, depth) for each in info.item_types)).map(list)
            case inspect.DictType():
                least = info.min_length or 0
                values = build(info.value_type, depth)
                return st.dictionaries(names, values, min_size=least, max_size=2)
            case _:
                return _scalar(info, names)

    return build(inspect.type_info(kind), 0)


def _scalar(info, names):
    match info:
        case inspect.LiteralType():
            return st.sampled_from(info.values)
        case inspect.IntType():
            low, high = (end if end is not None else far for end, far in _ends(info))
            return st.sampled_from([n for n in NUMBERS if low <= n <= high] + [low, high])
        case inspect.StrType():
            return st.one_of(names, names, names, st.sampled_from(WORDS))
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType():
            return st.none()
        case _:
            return ANYTHING


def _ends(info):
    return (info.ge, -(10**30)), (info.le, 10**30)


def places_in(document, path=()):
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield (*path, key)
            yield from places_in(document[key], (*path, key))


def at(document, path):
    for key in path:
        document = document[key]
    return document


@st.composite
def altered(draw, document):
    """With a value or two removed, replaced by junk, or copied from elsewhere in it."""
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        if not (places := list(places_in(document))):
            break
        pick = draw(st.randoms(use_true_random=True)).choice
        *path, key = pick(places)
        how = pick(["remove", "junk", "junk", "copy"])
        if how == "remove":
            del at(document, path)[key]
        else:
            value = draw(ANYTHING) if how == "junk" else copy.deepcopy(at(document, pick(places)))
            at(document, path)[key] = value
    return document


def splice(data, random):
    """With a run of its bytes replaced."""
    start = random.randint(0, len(data))
    new = random.choice([*MARKS, random.randbytes(random.randint(0, 6))])
    return data[:start] + new + data[start + random.choice([len(new), random.randint(0, 9)]) :]


def spliced(data):
    return st.randoms(use_true_random=True).map(lambda random: splice(data, random))
