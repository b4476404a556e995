from psc_opt.cli import main

raise SystemExit(main())
