"""Where the frozen `courtpiece` starts."""

from courtpiece_gui.cli import main

raise SystemExit(main())
