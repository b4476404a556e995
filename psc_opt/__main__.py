"""`python -m psc_opt`, which runs the `psc-opt` command."""

from psc_opt.cli import main

raise SystemExit(main())
