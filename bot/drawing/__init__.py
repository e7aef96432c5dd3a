"""Makes each chat show what a table's screens want it to: first a plan, then the sends."""
