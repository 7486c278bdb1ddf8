"""Building the Windows installer under Wine, and trying it there. `wine.sh` runs this."""
