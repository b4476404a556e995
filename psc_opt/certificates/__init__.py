"""The trusted arithmetic of every bound on Z, in floating point with rounding allowed for.

Z is the largest divergence D2(w||d) = sum w^2 / d from a target's occupancy w to the nearest of K
policies' occupancies d. Z*_K is the least Z that any K policies reach. A witness is a target that
is covered badly, and a certificate holds the numbers from which a bound can be checked.

A search only suggests witnesses and multipliers, so a bad search can only make a bound looser. This
folder imports no search and no solver. `psc_opt.checker` repeats its sums in exact arithmetic.
"""
