import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
@settings(
    derandomize=True, database=None, deadline=None, max_examples=400, suppress_health_check=list(HealthCheck)
)
@given(data=st.binary(min_size=96, max_size=96))
def test_what_the_target_asserts_holds(name, data):
    TARGETS[name](data)
