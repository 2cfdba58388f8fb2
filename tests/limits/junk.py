"""Hypothesis strategies: values of a wire type's shape, and damaged copies of good documents."""

import copy
from functools import partial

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


def shaped_like(kind, words, by_field=None):
    """JSON that mostly fits the type and names real things, so that it gets past the decoder.

    `by_field` has the words for fields of a given name, or a whole strategy for them.
    """
    return _build(inspect.type_info(kind), words, {"": words} | (by_field or {}), depth=0)


def _build(info, words, by_field, depth):
    inner = partial(_build, words=words, by_field=by_field, depth=depth)
    names = st.sampled_from(sorted(words))
    match info:
        case inspect.Metadata():
            return inner(info.type)
        case inspect.StructType():
            return _fields(info, by_field, depth)
        case inspect.UnionType():
            return st.one_of([inner(each) for each in info.types])
        case inspect.CollectionType():
            least = info.min_length or 0
            return st.lists(inner(info.item_type), min_size=least, max_size=least + 1)
        case inspect.TupleType():
            return st.tuples(*map(inner, info.item_types)).map(list)
        case inspect.DictType():
            least = info.min_length or 0
            return st.dictionaries(names, inner(info.value_type), min_size=least, max_size=2)
        case _:
            return _scalar(info, names)


def _fields(struct, by_field, depth):
    required = {} if struct.tag is None else {struct.tag_field: st.just(struct.tag)}
    optional = {}
    for field in struct.fields:
        if field.required or depth < 4:
            known = by_field.get(field.name, by_field[""])
            if not isinstance(known, st.SearchStrategy):
                known = _build(field.type, known, by_field, depth + 1)
            (required if field.required else optional)[field.encode_name] = known
    return st.fixed_dictionaries(required, optional=optional)


def _scalar(info, names):
    match info:
        case inspect.LiteralType():
            return st.sampled_from(info.values)
        case inspect.IntType():
            low, high = (end if end is not None else far for end, far in _ends(info))
            return st.sampled_from([n for n in NUMBERS if low <= n <= high] + [low, high])
        case inspect.StrType():
            return st.integers(0, 9).flatmap(lambda n: st.sampled_from(WORDS) if n == 5 else names)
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
