"""What happens to a test that needs a program which is not installed."""

import os

import pytest


def require(program_found: object, name: str) -> None:
    """Skip the test on a user's machine; fail it in CI, where a skip would go unnoticed."""
    if program_found:
        return
    if os.environ.get("CI"):
        pytest.fail(f"{name} is not installed, and CI must run every test.", pytrace=False)
    pytest.skip(f"{name} is not installed.")
