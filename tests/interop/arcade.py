"""Runs the `arcade` command for a test."""

import os
import subprocess
import unittest


def start(test: unittest.TestCase, *flags: str) -> tuple["subprocess.Popen[str]", str]:
    """Returns the process and the address that it prints. It ends with the test."""
    process = subprocess.Popen(
        [os.environ["ARCADE"], *flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        bufsize=1,
    )
    test.addCleanup(process.communicate)
    test.addCleanup(process.kill)
    assert process.stdout
    return process, process.stdout.readline().strip()
