from fractions import Fraction

from gmpy2 import mpq
from hypothesis import given, settings
from hypothesis import strategies as st

from psc_opt.checker.exact import root_rounded_down, rounded_down, rounded_up

scales = st.integers(-2000, 2000).map(lambda power: Fraction(2) ** power)


@settings(max_examples=60)
@given(st.fractions(), scales)
def test_rounding_goes_the_stated_way_and_keeps_its_digits_at_any_scale(number, scale):
    x, nearly = mpq(number * scale), 1 - mpq(2) ** -120
    assert rounded_down(x) <= x <= rounded_up(x)
    assert rounded_up(x) - rounded_down(x) <= abs(x) * (1 - nearly)
    assert abs(x) * nearly <= root_rounded_down(abs(x)) ** 2 <= abs(x)
