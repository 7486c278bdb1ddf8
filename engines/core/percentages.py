"""A chance as a percentage, which claims no certainty that it lacks."""


def percent(chance: float) -> str:
    """For a chance that has been worked out exactly. Only a certainty is 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def estimated_percent(chance: float) -> str:
    """For a chance that comes from playouts or a model, which is never 0% or 100%."""
    figure = f"{chance:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(figure, figure)
