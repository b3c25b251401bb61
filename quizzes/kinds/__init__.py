"""Holds one folder for each kind of question. `docs/contributors/adding-a-kind.md` says how to add one."""
