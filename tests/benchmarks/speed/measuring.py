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


def compared(what, ours, baseline, unit, *, least=None, most=None):
    ratio = ours / baseline
    is_met = ratio >= least if least else ratio <= most
    aim = f"at least {least}" if least else f"at most {most}"
    digits = 0 if baseline >= 50 else 2
    figures = f"{ours:>8,.{digits}f} against {baseline:>6,.{digits}f} {unit}"
    return f"{what:<34}{figures}: {ratio:.2f}x ({aim}: {'met' if is_met else 'MISSED'})"


def megabytes(field):
    """`VmRSS` is this process's memory now, and `VmHWM` its most. Linux only."""
    with Path("/proc/self/status").open() as status:
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024
