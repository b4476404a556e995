"""Programs that are filled in as matrices, since Pyomo would cost many times their solve.

Each has an explicit twin in `models`, and a test that the two agree. docs/models.md lists them.
"""
