"""The methods that choose policies, each in its folder, and beside them what they share.

A method is a function from a `Task`, and keyword options of its own, to a `MethodResult`. It proves
nothing itself: it asks the task's certifier.
"""

METHODS = {
    "minimax": "psc_opt.methods.minimax.method:minimax",
    "psca": "psc_opt.methods.psca.method:psca",
    "set-cover": "psc_opt.methods.set_cover.method:set_cover",
    "exact": "psc_opt.methods.exact:exact",
}
"""Named as text, so that the command line can list them without importing any."""
