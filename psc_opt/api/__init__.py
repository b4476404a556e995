"""The public functions of `psc_opt`: they check arguments, start the clock and label results."""
