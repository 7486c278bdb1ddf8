"""Timing things in turns, so that whatever else the machine is doing weighs on all alike."""

import time
from pathlib import Path
from statistics import median


def seconds(work, clock=time.process_time):
    started = clock()
    work()
    return clock() - started


def in_turns(rounds, *measures):
    """The median of each."""
    taken = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(each) for each in zip(*taken, strict=True)]


def compared(ours, baseline, unit="", *, least=None, most=None):
    """Three cells: our figure, the baseline's, and their ratio, in bold if it misses its aim."""
    ratio = ours / baseline
    is_met = ratio >= least if least else ratio <= most
    digits = 0 if baseline >= 50 else 2
    figures = (f"{each:,.{digits}f} {unit}".strip() for each in (ours, baseline))
    return *figures, f"{ratio:.2f}x" if is_met else f"**{ratio:.2f}x**"


def megabytes(field):
    """`VmRSS` is this process's memory now, and `VmHWM` its most. Linux only."""
    with Path("/proc/self/status").open() as status:
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024
