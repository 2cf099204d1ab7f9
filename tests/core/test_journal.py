from semel.core import protocol as p
from semel.core.journal import Outline
from semel.values.value import NULL


def test_what_a_retry_has_left_to_feed_outlives_a_pause():
    first, second, third = (p.Completed(ref, NULL) for ref in range(3))
    outline = Outline()
    for given, commands, left in [
        (p.Rewound(0, [first, second, third]), [], [first, second, third]),
        (first, [p.Paused()], [second, third]),
        (p.Resume(), [p.Paused()], [second, third]),
        (p.Resume(), [], []),
        (second, [p.Paused()], [third]),
        (third, [p.Paused()], []),
    ]:
        outline.add([p.Entry(0, given, commands)])
        assert outline.again == left
