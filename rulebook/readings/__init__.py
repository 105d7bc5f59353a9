"""The ways of reading a roll. Each is one module here, which joins by naming its `READING`."""

from importlib import import_module
from pkgutil import iter_modules

from rulebook.readings.base import Reading

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
_FOUND: list[Reading] = [module.READING for module in _MODULES if hasattr(module, "READING")]
READINGS = {reading.key: reading for reading in sorted(_FOUND, key=lambda one: one.position)}

__all__ = ["READINGS", "Reading"]
