"""Where the frozen `courtpiece-engine` starts."""

from multiprocessing import freeze_support

from engine.cli.main import main

freeze_support()
raise SystemExit(main())
