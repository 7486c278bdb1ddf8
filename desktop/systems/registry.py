"""Every system that the desktop can show, by plain import, so that a frozen build finds them."""

from desktop.systems.locus.system import LOCUS_SYSTEM
from desktop.systems.system import System
from desktop.systems.t13.system import T13_SYSTEM
from desktop.systems.valoria.system import VALORIA_SYSTEM
from desktop.systems.virtue_walker.system import VIRTUE_WALKER_SYSTEM
from desktop.systems.wildcard.system import WILDCARD_SYSTEM

SYSTEMS: dict[str, System] = {
    system.id: system
    for system in (VIRTUE_WALKER_SYSTEM, LOCUS_SYSTEM, WILDCARD_SYSTEM, VALORIA_SYSTEM, T13_SYSTEM)
}
