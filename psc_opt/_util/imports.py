"""Testing a value against a class of a library that is slow to import, or not installed."""

import sys


def is_instance(value: object, class_path: str) -> bool:
    """`isinstance` for the class at a dotted path, without importing the class's module.

    If the module has not been imported, the class has no instances yet.
    """
    module, _, name = class_path.rpartition(".")
    loaded_class = getattr(sys.modules.get(module), name, None)
    return loaded_class is not None and isinstance(value, loaded_class)
